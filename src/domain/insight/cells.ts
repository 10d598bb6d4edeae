import type { SalesChannel } from '../books/channels.ts';
import type { Currency } from '../money/currency.ts';
import type { Dish, Entry, EntryDetails } from './entry.ts';
import { addFigures, type Figures, noFigures } from './figures.ts';

/** The ways in which sums are kept. Each dimension of a report is worked out from one of them. */
export const FACETS = ['all', 'hour', 'order_type', 'waiter', 'table', 'method', 'dish'] as const;
export type Facet = (typeof FACETS)[number];

export type Span = 'day' | 'month';

/** Some entries' figures for one key of one facet. `period` is a business date, or the first of a month. */
export interface Cell {
  outletId: string;
  period: string;
  currency: Currency;
  channel: SalesChannel;
  facet: Facet;
  key: string;
  figures: Figures;
}

/** 1 for Monday, to 7 for Sunday. */
export function isoWeekday(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function monthStart(date: string): string {
  return `${date.slice(0, 8)}01`;
}

export function dishIn(key: string): Dish {
  const [name, portion, itemId, category] = JSON.parse(key);
  return { name, portion, itemId, category };
}

const DISHES_REMEMBERED = 2_000;
const lastByName = new Map<string, Omit<Dish, 'name'> & { key: string }>();

/** Remembered, since an import asks a million times for a few hundred. */
function dishKey(name: string, portion: string, itemId: string | null, category: string): string {
  const last = lastByName.get(name);
  if (last?.portion === portion && last.itemId === itemId && last.category === category) return last.key;
  if (lastByName.size >= DISHES_REMEMBERED) lastByName.clear();
  const key = JSON.stringify([name, portion, itemId, category]);
  lastByName.set(name, { portion, itemId, category, key });
  return key;
}

function figuresOfBill(details: EntryDetails): Figures {
  const figures = noFigures();
  if (details.kind === 'refund') {
    figures.refundsMinor = details.totalMinor;
    figures.refundTaxMinor = details.taxMinor;
    return figures;
  }
  figures.orders = 1;
  for (const line of details.lines) figures.quantity += line[4];
  figures.subtotalMinor = details.subtotalMinor;
  figures.discountMinor = details.discountMinor;
  figures.taxMinor = details.taxMinor;
  figures.totalMinor = details.totalMinor;
  return Object.assign(figures, details.seating);
}

/** What an entry adds to its business date. Sums and the lists behind them both come from this, so they agree. */
export function cellsOf({ outletId, businessDate: period, currency, channel, details }: Entry): Cell[] {
  const cells: Cell[] = [];
  const add = (facet: Facet, key: string, figures: Figures): void => {
    cells.push({ outletId, period, currency, channel, facet, key, figures });
  };
  for (const paid of details.paid) {
    const figures = noFigures();
    figures.orders = paid.count;
    figures.totalMinor = paid.amountMinor;
    figures.tipsMinor = paid.tipMinor;
    figures.refundsMinor = paid.refundedMinor;
    add('method', paid.method, figures);
  }
  if (details.kind === 'payment') return cells;

  const bill = figuresOfBill(details);
  add('all', '', bill);
  add('hour', `${isoWeekday(period)} ${details.time.slice(0, 2)}`, bill);
  add('order_type', details.orderType, bill);
  add('waiter', details.waiter, bill);
  add('table', details.table, bill);
  if (details.kind === 'refund') return cells;

  for (const [name, portion, itemId, category, quantity, grossMinor, discountMinor, taxMinor] of details.lines) {
    const figures = noFigures();
    figures.quantity = quantity;
    figures.subtotalMinor = grossMinor;
    figures.discountMinor = discountMinor;
    figures.taxMinor = taxMinor;
    figures.totalMinor = grossMinor - discountMinor;
    add('dish', dishKey(name, portion, itemId, category), figures);
  }
  return cells;
}

/** One outlet's cells, added together. */
export type Tally = Map<string, Cell>;

export function addToTally(tally: Tally, cells: Iterable<Cell>, span: Span): Tally {
  for (const cell of cells) {
    const period = span === 'month' ? monthStart(cell.period) : cell.period;
    const id = `${period} ${cell.currency} ${cell.channel} ${cell.facet} ${cell.key}`;
    const known = tally.get(id);
    if (known) addFigures(known.figures, cell.figures);
    else tally.set(id, { ...cell, period, figures: { ...cell.figures } });
  }
  return tally;
}
