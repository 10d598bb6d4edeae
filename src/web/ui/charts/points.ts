import { toMajor } from '../../../domain/money/codec.ts';
import { CURRENCIES, type Currency } from '../../../domain/money/currency.ts';

export interface Reading {
  name: string;
  minor: number;
  detail?: string;
}

/** One place on a chart's horizontal axis. */
export interface Point extends Reading {
  tick: string;
  /** What it is compared with. */
  before?: Reading;
  /** Still growing, and so drawn faintly. */
  unfinished?: boolean;
}

const COLOUR_COUNT = 6;

export function chartColour(index: number): string {
  return `var(--color-chart-${(index % COLOUR_COUNT) + 1})`;
}

const compact = { notation: 'compact', maximumSignificantDigits: 3 } as const;
const lakhs = new Intl.NumberFormat('en-IN', compact);
const thousands = new Intl.NumberFormat('en-US', compact);
const LAKH = 100_000;

/** "₹1.2L" or "$45K". Some browsers write an Indian thousand as "T", which reads as trillion. */
export function shortMoney(minor: number, currency: Currency): string {
  const major = toMajor(minor);
  return CURRENCIES[currency].symbol + (currency === 'INR' && major >= LAKH ? lakhs : thousands).format(major);
}
