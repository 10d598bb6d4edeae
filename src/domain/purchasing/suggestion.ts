export interface Position {
  par: number;
  /** Wanted beyond the par level, such as for a forecast or a party. */
  extra: number;
  onHand: number;
  onOrder: number;
}

/** Stock below zero is a gap in the records and not a hole in the shelf, so it counts as none. */
export function shortfallOf({ par, extra, onHand, onOrder }: Position): number {
  return Math.max(0, par + extra - Math.max(0, onHand) - onOrder);
}

/** The least quantity in whole packs that covers it. */
export function inWholePacks(quantity: number, packQuantity: number): number {
  const over = quantity % packQuantity;
  return over === 0 ? quantity : quantity - over + packQuantity;
}
