/** A table with an unpaid order is occupied whatever it was last set to. */
export const TABLE_STATUSES = ['available', 'occupied', 'reserved', 'cleaning'] as const;
export type TableStatus = (typeof TABLE_STATUSES)[number];

export const MAX_TABLES = 1_000;

export interface Table {
  id: string;
  name: string;
  area: string;
  capacity: number;
  /** As last set by hand. */
  status: TableStatus;
}
