import { costOf } from '../stock/cost.ts';
import { divide } from '../stock/units.ts';
import { brokenDown, makingOrder } from './batches.ts';
import type { BatchRecipe, Needs } from './recipe.ts';

/** Each ingredient is costed in thousandths of a minor unit, so that twenty pinches of spice still add up. */
const FINE = 1_000;

export interface Cost {
  costMinor: number;
  /** Ingredients that have no cost yet, and so count as nothing. */
  unpriced: string[];
}

/** At the average cost of each ingredient. A sub-recipe that is not stocked, or never made yet, costs what would go into it. */
export function coster(
  batches: ReadonlyMap<string, BatchRecipe>,
  rateOf: (ingredientId: string) => number | null,
): (needs: Needs) => Cost {
  const unmade = makingOrder(batches).filter(({ id, madeAsSold }) => madeAsSold || rateOf(id) === null);
  return (needs) => {
    const raw = [...brokenDown(unmade, needs).raw];
    const fine = raw.reduce((total, [id, quantity]) => total + BigInt(costOf(quantity, (rateOf(id) ?? 0) * FINE)), 0n);
    return { costMinor: divide(fine, BigInt(FINE)), unpriced: raw.flatMap(([id]) => (rateOf(id) === null ? id : [])) };
  };
}

/** To one decimal. Null for what has no price. */
export function foodCostPercent(costMinor: number, netPriceMinor: number): number | null {
  return netPriceMinor > 0 ? divide(BigInt(costMinor) * 1000n, BigInt(netPriceMinor)) / 10 : null;
}
