import type { Place } from '../floor/place.ts';

/** A table with an unpaid order is occupied whatever it was last set to. */
export const TABLE_STATUSES = ['available', 'occupied', 'reserved', 'cleaning'] as const;
export type TableStatus = (typeof TABLE_STATUSES)[number];

export const MAX_TABLES = 1_000;

export interface TableBooking {
  name: string;
  partySize: number;
  startsAtMs: number;
  endsAtMs: number;
}

export interface Table {
  id: string;
  name: string;
  area: string;
  capacity: number;
  /** As last set by hand. */
  status: TableStatus;
  /** Absent until the plan has been saved with this table on it. */
  place?: Place;
  section?: { name: string; waiterId: string | null };
  /** The same on each table of a join, which lasts until its orders are settled. It has none before guests order. */
  join?: { id: string; orderIds: string[] };
  /** Its next few, earliest first. */
  bookings?: TableBooking[];
}
