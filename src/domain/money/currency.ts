import { toMajor } from './codec.ts';

export const CURRENCY_CODES = ['INR', 'USD', 'EUR', 'GBP', 'CAD'] as const;
export type Currency = (typeof CURRENCY_CODES)[number];

export const CURRENCIES: Record<Currency, { symbol: string; name: string }> = {
  INR: { symbol: '₹', name: 'Indian Rupee' },
  USD: { symbol: '$', name: 'US Dollar' },
  EUR: { symbol: '€', name: 'Euro' },
  GBP: { symbol: '£', name: 'British Pound' },
  CAD: { symbol: 'C$', name: 'Canadian Dollar' },
};

const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const indianGrouping = new Intl.NumberFormat('en-IN', twoDecimals);
const thousandsGrouping = new Intl.NumberFormat('en-US', twoDecimals);

/** "1,23,456.50": the figure alone, for columns whose heading carries the currency. */
export function formatAmount(minor: number, currency: Currency): string {
  const figure = (currency === 'INR' ? indianGrouping : thousandsGrouping).format(toMajor(Math.abs(minor)));
  return minor < 0 ? `-${figure}` : figure;
}

/** "₹1,23,456.50" or "-$4.00". */
export function formatMoney(minor: number, currency: Currency): string {
  return `${minor < 0 ? '-' : ''}${CURRENCIES[currency].symbol}${formatAmount(Math.abs(minor), currency)}`;
}
