export interface FloorRows {
  section_waiters: { outlet_id: string; section: string; staff_id: string };
}

export const FLOOR_TABLES = { section_waiters: true } satisfies Record<keyof FloorRows, true>;
