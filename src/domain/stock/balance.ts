import type { Batch } from './batches.ts';
import { MAIN_PLACE } from './movement.ts';

export interface Levels {
  /** What an order should bring it up to. */
  par: number | null;
  /** It is low at this or less. Without one, it is low when under par. */
  reorderAt: number | null;
  /** Where it goes to and comes from when no place is named. */
  homePlaceId: string;
}

/** One ingredient at one outlet. All but its levels follows from its movements. */
export interface Balance extends Levels {
  ingredientId: string;
  quantity: number;
  /** The weighted average cost; see cost.ts. Null until some has come in at a price. */
  rate: number | null;
  /** The last few rates before this one, the latest last. */
  pastRates: number[];
  valueMinor: number;
  /** By place id. A place that holds none is left out. */
  places: Record<string, number>;
  /** When it was last counted in each place. */
  countedAt: Record<string, string>;
  batches: Batch[];
  /** Staff have been told that it is low, and it has not been restocked since. */
  toldLow: boolean;
  /** How many movements it has had. */
  sequence: number;
}

export function emptyBalance(ingredientId: string): Balance {
  const levels = { par: null, reorderAt: null, homePlaceId: MAIN_PLACE };
  const nothing = { quantity: 0, rate: null, valueMinor: 0, sequence: 0, toldLow: false };
  return { ingredientId, ...levels, ...nothing, pastRates: [], places: {}, countedAt: {}, batches: [] };
}

export function isLow({ quantity, par, reorderAt }: Pick<Balance, 'quantity' | 'par' | 'reorderAt'>): boolean {
  return reorderAt === null ? par !== null && quantity < par : quantity <= reorderAt;
}
