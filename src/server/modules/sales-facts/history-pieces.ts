import type { SalesChannel } from '../../../domain/books/channels.ts';
import { type Cell, cellsOf, type Facet, monthStart, type Span } from '../../../domain/insight/cells.ts';
import { addFigures, FIGURE_NAMES, noFigures } from '../../../domain/insight/figures.ts';
import { detailsOfImported, type ImportedOrder } from '../../../domain/insight/imported.ts';
import type { Currency } from '../../../domain/money/currency.ts';

/** SQLite writes a piece on the thread that serves the tills. */
const ROWS_PER_PIECE = 200;
/** An order's row counts once more for each this many lines. */
const LINES_PER_ROW = 8;

/** Figures are in the order of `FIGURE_NAMES`, less the zeros at the end. */
export type PackedSum = [
  span: Span,
  period: string,
  channel: SalesChannel,
  facet: Facet,
  key: string,
  figures: number[],
];
export type PackedEntry = [businessDate: string, sequence: number, channel: SalesChannel];

/** One short write of an import, worked out beforehand. No two of its sums are for one cell. */
export interface HistoryPiece {
  entries: PackedEntry[];
  /** Each entry's, as JSON. */
  details: string[];
  sums: PackedSum[];
}

/** One period's cells. Nested, since building a key for each of some millions of cells costs more than adding them. */
type Period = Map<SalesChannel, Map<Facet, Map<string, Counted>>>;
type Counted = Pick<Cell, 'channel' | 'facet' | 'key' | 'figures'>;

function within<Key, InnerKey, Value>(outer: Map<Key, Map<InnerKey, Value>>, key: Key): Map<InnerKey, Value> {
  let inner = outer.get(key);
  if (!inner) {
    inner = new Map();
    outer.set(key, inner);
  }
  return inner;
}

function add(period: Period, { channel, facet, key, figures }: Counted): void {
  const cells = within(within(period, channel), facet);
  const known = cells.get(key);
  if (known) addFigures(known.figures, figures);
  else cells.set(key, { channel, facet, key, figures: addFigures(noFigures(), figures) });
}

function emptied(period: Period): Counted[] {
  const cells = [...period.values()].flatMap((facets) => [...facets.values()].flatMap((keys) => [...keys.values()]));
  period.clear();
  return cells;
}

function packed(span: Span, period: string, { channel, facet, key, figures }: Counted): PackedSum {
  const values = FIGURE_NAMES.map((name) => figures[name]);
  while (values.at(-1) === 0) values.pop();
  return [span, period, channel, facet, key, values];
}

/**
 * An import's rows, in pieces, each with the orders whose entries it has. A date's sums wait until the next date begins,
 * so that each is written once. Any order of dates is right, and the order of the calendar is quickest.
 */
export function* historyPieces<Order extends ImportedOrder>(
  orders: Iterable<Order>,
  currency: Currency,
): Generator<[HistoryPiece, Order[]]> {
  const [day, month]: [Period, Period] = [new Map(), new Map()];
  let piece: HistoryPiece = { entries: [], details: [], sums: [] };
  let included: Order[] = [];
  let [date, sequence, rows] = ['', 0, 0];

  function cut(): [HistoryPiece, Order[]] {
    const whole: [HistoryPiece, Order[]] = [piece, included];
    [piece, included, rows] = [{ entries: [], details: [], sums: [] }, [], 0];
    return whole;
  }

  function* turnTo(next: string): Generator<[HistoryPiece, Order[]]> {
    const cells = emptied(day);
    for (const cell of cells) add(month, cell);
    const ofMonth = monthStart(next) === monthStart(date) ? [] : emptied(month);
    const sums = cells.map((cell) => packed('day', date, cell));
    for (const sum of sums.concat(ofMonth.map((cell) => packed('month', monthStart(date), cell)))) {
      piece.sums.push(sum);
      if (++rows >= ROWS_PER_PIECE) yield cut();
    }
    // Going back may come to the same cells again.
    if (next < date && rows > 0) yield cut();
    date = next;
  }

  for (const order of orders) {
    const { businessDate } = order;
    if (businessDate !== date) yield* turnTo(businessDate);
    sequence += 1;
    const [channel, details] = [order.channel ?? 'staff', detailsOfImported(order)];
    for (const cell of cellsOf({ outletId: '', source: '', businessDate, sequence, currency, channel, details })) {
      add(day, cell);
    }
    piece.entries.push([businessDate, sequence, channel]);
    piece.details.push(JSON.stringify(details));
    included.push(order);
    rows += 1 + order.lines.length / LINES_PER_ROW;
    if (rows >= ROWS_PER_PIECE) yield cut();
  }
  yield* turnTo('');
}
