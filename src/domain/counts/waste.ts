/** What somebody can choose. */
export const WASTE_REASONS = ['spoiled', 'expired', 'spilled', 'burnt', 'left_over', 'sent_back', 'other'] as const;
export type WasteReason = (typeof WASTE_REASONS)[number];

/** With those that come from an order or a transfer. */
export const LOGGED_REASONS = [...WASTE_REASONS, 'voided', 'in_transit'] as const;
export type LoggedReason = (typeof LOGGED_REASONS)[number];

export const REASON_LABELS: Record<LoggedReason, string> = {
  spoiled: 'Spoiled',
  expired: 'Expired',
  spilled: 'Spilled or broken',
  burnt: 'Burnt or badly made',
  left_over: 'Left over',
  sent_back: 'Sent back',
  other: 'Other',
  voided: 'Voided after cooking',
  in_transit: 'Lost in transit',
};

export const WASTE_LIMITS = { noteLength: 200, logDays: 366, dishes: 1000 } as const;
