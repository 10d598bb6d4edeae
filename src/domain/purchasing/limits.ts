export const PURCHASING_LIMITS = {
  suppliers: 1_000,
  /** On one order, delivery or return. */
  lines: 200,
  openOrders: 500,
  deliveriesOnBill: 100,
  linesOnBill: 2_000,
  backdateDays: 90,
  termsDays: 365,
  referenceLength: 50,
  addressLength: 500,
  statementLines: 5_000,
} as const;
