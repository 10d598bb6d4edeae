import type { SiteContent } from '../../../protocol/site-content.ts';

type Figures = SiteContent['figures'];

export interface Figure {
  value: string;
  label: string;
}

const MILLION = 1_000_000;

/** "10,000+" or "1.5M+". The plus promises at least that many, so nothing is rounded up. */
export function atLeast(count: number): string {
  if (count < MILLION) return `${count.toLocaleString('en-US')}+`;
  return `${(Math.floor(count / (MILLION / 10)) / 10).toLocaleString('en-US')}M+`;
}

export function serviceFigures({ uptimePercent, support }: Figures): Figure[] {
  return [
    { value: `${uptimePercent}%`, label: 'Uptime' },
    { value: support, label: 'Support' },
  ];
}

export function reachFigures({ restaurants, orders }: Figures): Figure[] {
  return [
    { value: atLeast(restaurants), label: 'Restaurants' },
    { value: atLeast(orders), label: 'Orders Processed' },
  ];
}
