export const FORECAST_LIMITS = {
  days: 366,
  itemDays: 31,
  /** That one purchase order may cover. */
  coverDays: 14,
  marks: 2_000,
  daysInMark: 366,
  risePercent: 900,
} as const;

export const HISTORY_STATES = ['none', 'short', 'stale', 'enough'] as const;
export type HistoryState = (typeof HISTORY_STATES)[number];

export const MARK_KINDS = ['holiday', 'closed'] as const;

/** Days that the owner says are not ordinary. */
export interface Mark {
  /** Business dates, both included. */
  from: string;
  to: string;
  name: string;
  kind: (typeof MARK_KINDS)[number];
  /** Of a holiday against an ordinary day. Null to learn it from earlier ones. */
  changePercent: number | null;
}

/** A finished day on which something was sold. */
export interface TradingDay {
  date: string;
  orders: number;
  totalMinor: number;
}

/** Where a marked day's effect comes from. */
export const EFFECT_BASES = ['given', 'same_name', 'other_holidays', 'none'] as const;
export type EffectBasis = (typeof EFFECT_BASES)[number];
