import type { CountStatus } from '../../../../domain/counts/count.ts';
import type { WasteReason } from '../../../../domain/counts/waste.ts';

export type CountsShared = Record<never, never>;

export interface CountsRows {
  stock_counts: {
    id: string;
    outlet_id: string;
    name: string;
    place_id: string | null;
    category: string | null;
    blind: number;
    status: CountStatus;
    /** Goes up with each change to its lines. */
    revision: number;
    started_at: string;
    started_by: string;
    closed_at: string | null;
    closed_by: string | null;
  };
  stock_count_lines: {
    count_id: string;
    ingredient_id: string;
    place_id: string;
    /** Null once cleared. The row stays, so that an older figure which arrives later does not come back. */
    quantity: number | null;
    /** As typed, in JSON. */
    amounts: string;
    counted_at: string;
    counted_by: string;
    recount: number;
    /** The figure that a recount was asked of. */
    first_quantity: number | null;
  };
  /** Its quantities, time and cost are in its movements. */
  waste_entries: {
    id: string;
    outlet_id: string;
    name: string;
    reason: WasteReason;
    note: string;
    undone_at: string | null;
    undone_by: string | null;
  };
}

export const COUNTS_TABLES = {
  stock_count_lines: true,
  stock_counts: true,
  waste_entries: true,
} satisfies Record<keyof CountsRows, true>;
