import type { Currency } from '../../../../domain/money/currency.ts';

export interface ChainsShared {
  /** One for each menu change that is waiting, where the job can see it across restaurants. */
  menu_change_alarms: { restaurant_id: string; change_id: string; due_at: string };
}

export interface ChainsRows {
  /** `subject_id` is an item's or an option group's. */
  menu_overrides: { outlet_id: string; subject_id: string; document: string };
  /** A change for several outlets is a row for each, under one `group_id`, since each has its own clock. */
  menu_changes: {
    id: string;
    group_id: string;
    /** Null for the master menu. */
    outlet_id: string | null;
    name: string;
    state: 'scheduled' | 'applied' | 'cancelled';
    currency: Currency;
    local_time: string;
    time_zone: string;
    due_at: string;
    document: string;
    line_count: number;
    skipped_count: number;
    created_by: string;
    created_at: string;
    ended_by: string | null;
    ended_at: string | null;
  };
}

export const CHAINS_TABLES = { menu_overrides: true, menu_changes: true } satisfies Record<keyof ChainsRows, true>;
