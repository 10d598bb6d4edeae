import type { Batch, BatchKey } from './batches.ts';

export const MOVEMENT_KINDS = [
  'opening',
  'purchase',
  'return',
  'sale',
  'sale_reversed',
  'staff_meal',
  'waste',
  'made',
  'used_in_making',
  'count',
  'transfer_out',
  'transfer_in',
  'moved',
  'revaluation',
  // The ledger's own: food already used turned out to cost more or less than it was booked at.
  'use_repriced',
] as const;
export type MovementKind = (typeof MOVEMENT_KINDS)[number];

export const MOVEMENT_LABELS: Record<MovementKind, string> = {
  opening: 'Opening stock',
  purchase: 'Received',
  return: 'Returned to supplier',
  sale: 'Sold',
  sale_reversed: 'Sale reversed',
  staff_meal: 'Staff meal',
  waste: 'Wasted',
  made: 'Made',
  used_in_making: 'Used in making',
  count: 'Counted',
  transfer_out: 'Sent to another outlet',
  transfer_in: 'Came from another outlet',
  moved: 'Moved',
  revaluation: 'Cost changed',
  use_repriced: 'Past use repriced',
};

export const SOURCE_KINDS = [
  'ingredient',
  'import',
  'order',
  'delivery',
  'return',
  'bill',
  'waste',
  'making',
  'count',
  'transfer',
  'move',
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export interface Source {
  kind: SourceKind;
  id: string;
}

/** Every outlet has this place, whether or not it has a row. */
export const MAIN_PLACE = 'main';

export interface Place {
  id: string;
  name: string;
  archived: boolean;
}

interface Happening {
  ingredientId: string;
  kind: MovementKind;
  /** Above zero coming in, below zero going out. A count that agrees, and a revaluation, have zero. */
  quantity: number;
  /** When it happened, which may be long before it is posted. */
  at: string;
  businessDate: string;
  staffId: string | null;
  source: Source;
}

export interface NewMovement extends Happening {
  /** Without one, the place where the outlet keeps it. */
  placeId?: string | null | undefined;
  reason?: string | undefined;
  /** What all of it cost, never negative: for stock that comes in at a price, or goes back at one. Else the average. */
  costMinor?: number | null | undefined;
  /** Coming in, its batch, in place of one by shelf life. Going out, the batch to take first. */
  batch?: BatchKey | null | undefined;
  /** Coming in as several batches. */
  batches?: readonly Batch[] | undefined;
  /** For a revaluation: the new rate, or by how much more a delivery of that quantity was billed than received. */
  revalue?: { rate: number } | { delivered: number; differenceMinor: number } | undefined;
}

export interface Movement extends Happening {
  /** Its place among the ingredient's movements at the outlet, from 1. */
  sequence: number;
  placeId: string;
  reason: string;
  /** The change in the value on hand. */
  valueMinor: number;
  /** The change in each batch, with the movement's sign. */
  batches: Batch[];
  /** On hand at the outlet once it was posted. */
  quantityAfter: number;
}
