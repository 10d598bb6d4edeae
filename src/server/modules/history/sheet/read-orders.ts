import { spread, sum } from '../../../../domain/money/arithmetic.ts';
import type { RowNotes } from '../../../platform/files/row-notes.ts';
import { foldNumber } from './catalogue.ts';
import type { FileLine, FileOrder } from './file-order.ts';
import { groupOrders } from './group-orders.ts';
import { cutName } from './items.ts';
import { readChannel, readOrderType, readPayment } from './labels.ts';
import type { LineMoney, MoneyReader } from './line-money.ts';
import { sizeOf } from './money-columns.ts';
import { THOUSAND } from './numbers.ts';
import { markOf } from './sieve.ts';
import { readerOf } from './table.ts';
import type { Rows } from './usable-rows.ts';

function netOf({ grossMinor, discountMinor }: LineMoney): number {
  return grossMinor - discountMinor;
}

/** False, with nothing changed, when the lines are worth less than that. */
function shareOut(lines: readonly FileLine[], minor: number, give: (line: FileLine, share: number) => void): boolean {
  if (minor === 0) return true;
  const weights = lines.map(netOf);
  if (minor > sum(weights)) return false;
  const shares = spread(minor, weights);
  for (const [at, line] of lines.entries()) give(line, shares[at] ?? 0);
  return true;
}

function discount(line: FileLine, share: number): void {
  line.discountMinor += share;
}

function clockTime(minutes: number | null): string | null {
  const padded = (part: number): string => String(part).padStart(2, '0');
  return minutes === null ? null : `${padded(Math.floor(minutes / 60))}:${padded(minutes % 60)}`;
}

/** The file's orders in date order. What an order gave back follows it as a refund. */
export function* readOrders(rows: Rows, money: MoneyReader, notes: RowNotes): Generator<FileOrder> {
  const { table } = rows;
  const numberAt = readerOf(table, 'order', (cell) => foldNumber(cutName(cell)));
  const referenceAt = readerOf(table, 'order', cutName);
  const paymentAt = readerOf(table, 'payment', (cell) => readPayment(cell) ?? (cutName(cell) || null));
  const staffAt = readerOf(table, 'staff', (cell) => cutName(cell) || null);
  const kinds = ['order_type', 'channel', 'payment'] as const;
  const typesAt = kinds.slice(0, 2).map((field) => readerOf(table, field, readOrderType));
  const channelsAt = kinds.map((field) => readerOf(table, field, readChannel));
  const [orderDiscountAt, orderTaxAt] = [sizeOf(rows, 'order_discount'), sizeOf(rows, 'order_tax')];

  function lineAt(at: number, { grossMinor, discountMinor, taxMinor }: LineMoney): FileLine {
    const { written, itemId, name, portion, category } = rows.itemAt(at);
    const { calendarDate, minutes } = rows.momentAt(at);
    const quantity = rows.quantityAt(at);
    // An order's number, time and item say which sale it is. Lacking a number, the amount has to help.
    const worth = numberAt(at) === '' ? (money.writtenAt(at) ?? '') : '';
    const sale = `${numberAt(at)}\n${minutes}\n${written}\n${quantity}\n${money.isNegative(at)}\n${worth}`;
    const mark = markOf(sale);
    const row = table.rows[at] ?? 0;
    return {
      row,
      mark,
      calendarDate,
      itemId,
      name,
      portion,
      category,
      quantity: Math.abs(quantity) / THOUSAND,
      grossMinor,
      discountMinor,
      taxMinor,
    };
  }

  function addOrderFigures(places: readonly number[], lines: FileLine[]): void {
    const firstOf = (figureAt: typeof orderTaxAt): number => (figureAt && places.map(figureAt).find(Boolean)) ?? 0;
    const row = lines[0]?.row ?? 0;
    if (!shareOut(lines, firstOf(orderDiscountAt), discount)) {
      notes.remark(row, "An order's discount is more than its lines, so they were counted as free");
      for (const line of lines) line.discountMinor = line.grossMinor;
    }
    const taxed = shareOut(lines, firstOf(orderTaxAt), (line, share) => {
      line.taxMinor += share;
      if (money.taxIsInside) line.grossMinor -= share;
    });
    if (!taxed) notes.remark(row, "An order's tax is more than its lines, and was left out");
  }

  for (const places of groupOrders(rows, numberAt)) {
    const [sold, lowering, returned]: [FileLine[], FileLine[], FileLine[]] = [[], [], []];
    for (const at of places) {
      const amounts = money.moneyAt(at);
      if (typeof amounts === 'string') notes.skip(table.rows[at] ?? 0, amounts);
      else (rows.quantityAt(at) < 0 ? returned : money.isNegative(at) ? lowering : sold).push(lineAt(at, amounts));
    }
    for (const line of lowering) {
      const taxes = sold.map(({ taxMinor }) => taxMinor);
      if (line.taxMinor > sum(taxes) || !shareOut(sold, netOf(line), discount)) {
        returned.push(line);
        continue;
      }
      const lessTax = spread(line.taxMinor, taxes);
      for (const [at, other] of sold.entries()) other.taxMinor -= lessTax[at] ?? 0;
      notes.remark(line.row, 'An amount below zero was taken as a discount on the rest of its order');
    }
    if (orderDiscountAt || orderTaxAt) addOrderFigures(places, sold.length > 0 ? sold : returned);

    const [first = 0] = places;
    const { businessDate, minutes } = rows.momentAt(first);
    // Spelled out, since spreading objects is a tenth of the time that a million lines take.
    const orderOf = (lines: FileLine[], refund: true | undefined): FileOrder => ({
      reference: referenceAt(first) || null,
      businessDate,
      localTime: clockTime(minutes),
      paymentMethod: paymentAt(first),
      staffName: staffAt(first),
      orderType: typesAt.map((read) => read(first)).find(Boolean) ?? null,
      channel: channelsAt.map((read) => read(first)).find(Boolean) ?? null,
      refund,
      lines,
    });
    if (sold.length > 0) yield orderOf(sold, undefined);
    if (returned.length > 0) yield orderOf(returned, true);
  }
}
