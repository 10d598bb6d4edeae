export interface Position {
  par: number;
  /** With one, nothing is bought until stock falls this low. */
  reorderAt: number | null;
  /** Wanted beyond the par level, such as for a forecast or a party. */
  extra: number;
  onHand: number;
  onOrder: number;
}

/** Stock below zero is a gap in the records and not a hole in the shelf, so it counts as none. */
export function shortfallOf({ par, reorderAt, extra, onHand, onOrder }: Position): number {
  const left = Math.max(0, onHand) + onOrder - extra;
  return reorderAt !== null && left > reorderAt ? 0 : Math.max(0, par - left);
}

/** The least quantity in whole packs that covers it. */
export function inWholePacks(quantity: number, packQuantity: number): number {
  const over = quantity % packQuantity;
  return over === 0 ? quantity : quantity - over + packQuantity;
}
