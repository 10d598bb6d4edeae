export type Tone = 'neutral' | 'brand' | 'ok' | 'warn' | 'danger' | 'info';

export const SOFT: Record<Tone, string> = {
  neutral: 'bg-hover text-ink',
  brand: 'bg-brand-soft text-on-brand-soft',
  ok: 'bg-ok-soft text-on-ok-soft',
  warn: 'bg-warn-soft text-on-warn-soft',
  danger: 'bg-danger-soft text-on-danger-soft',
  info: 'bg-info-soft text-on-info-soft',
};

export const SOLID: Record<Tone, string> = {
  neutral: 'bg-ink text-canvas',
  brand: 'bg-brand text-on-brand',
  ok: 'bg-ok text-on-ok',
  warn: 'bg-warn text-on-warn',
  danger: 'bg-danger text-on-danger',
  info: 'bg-info text-on-info',
};
