import { SALES_CHANNEL_LABELS, SALES_CHANNELS } from '../../../../domain/books/channels.ts';
import type { OutletFigures } from '../../../../protocol/routes/outlet-comparison.ts';

export interface Measure {
  key: string;
  label: string;
  /** Money, but for the count of bills. Null where the caller may not see it. */
  of(figures: OutletFigures): number | null;
  /** What its percentage is of. */
  shareOf?: 'sales' | 'net_sales';
  isCount?: true;
}

const MEASURES: Measure[] = [
  { key: 'sales', label: 'Sales', of: (one) => one.sales },
  { key: 'net_sales', label: 'Net sales', of: (one) => one.net_sales },
  { key: 'orders', label: 'Bills', of: (one) => one.orders, isCount: true },
  { key: 'average_bill', label: 'Average bill', of: (one) => one.average_bill },
  { key: 'discounts', label: 'Discounts', of: (one) => one.discounts, shareOf: 'net_sales' },
  { key: 'voids', label: 'Voids', of: (one) => one.voids, shareOf: 'net_sales' },
  { key: 'refunds', label: 'Refunds', of: (one) => one.refunds, shareOf: 'net_sales' },
  { key: 'food_cost', label: 'Food cost', of: (one) => one.food_cost, shareOf: 'net_sales' },
  { key: 'waste', label: 'Waste', of: (one) => one.waste, shareOf: 'net_sales' },
  { key: 'missing', label: 'Missing stock', of: (one) => one.missing, shareOf: 'net_sales' },
  { key: 'labour', label: 'Labour', of: (one) => one.labour, shareOf: 'net_sales' },
];

export function measuresOf(total: OutletFigures): Measure[] {
  return MEASURES.filter((measure) => measure.of(total) !== null);
}

export function channelMeasures(total: OutletFigures): Measure[] {
  return SALES_CHANNELS.filter((channel) => total.by_channel.some((one) => one.channel === channel)).map((channel) => ({
    key: channel,
    label: SALES_CHANNEL_LABELS[channel],
    of: (figures) => figures.by_channel.find((one) => one.channel === channel)?.total ?? 0,
    shareOf: 'sales',
  }));
}

export function shareText({ of, shareOf }: Measure, figures: OutletFigures): string {
  return shareOf && figures[shareOf] > 0 ? `${((100 * (of(figures) ?? 0)) / figures[shareOf]).toFixed(1)}%` : '';
}
