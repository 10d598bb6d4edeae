export const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-muted)', fontSize: 12 } };

export const TOOLTIP_CLASS = 'rounded-control border bg-raised px-3 py-2 text-xs text-ink shadow-raised';
