import { type Entry, importedWaiterName, ONE_UNIT, type SoldLine } from '../../../domain/insight/entry.ts';
import { spread, sum } from '../../../domain/money/arithmetic.ts';
import type { SheetValue } from '../../platform/files/write-sheet.ts';

/** Headings that the sales import knows. */
export const SALES_HEADER = [
  ...['Business date', 'Time', 'Order number', 'Item', 'Portion', 'Category', 'Quantity'],
  ...['Amount before discount', 'Item discount', 'Item tax', 'Line total with tax', 'Currency'],
  ...['Order type', 'Channel', 'Payment method', 'Waiter', 'Table', 'Old till reference'],
];

function shared(amountMinor: number, weights: readonly number[]): number[] {
  if (weights.length === 1) return [amountMinor];
  if (sum(weights) === amountMinor) return [...weights];
  return spread(amountMinor, sum(weights) > 0 ? weights : weights.map(() => 1));
}

/** A credit note names no dish, and a bill may be for a charge alone. */
function linesOf({ kind, lines, totalMinor, taxMinor }: Entry['details']): SoldLine[] {
  if (lines.length > 0) return lines;
  return [[kind === 'refund' ? 'Refund' : 'Charges', '', null, '', ONE_UNIT, totalMinor - taxMinor, 0, 0]];
}

/** A bill's tax, charges and rounding are shared over its lines, so that the rows add up to it. */
export function saleRows(entry: Entry, number: string, waiters: ReadonlyMap<string, string>): SheetValue[][] {
  const { details } = entry;
  if (details.kind === 'payment') return [];
  const lines = linesOf(details);
  const nets = lines.map(([, , , , , grossMinor, discountMinor]) => grossMinor - discountMinor);
  const totals = shared(details.totalMinor, nets);
  const taxes = shared(details.taxMinor, totals);
  const signed = (value = 0): number => (details.kind === 'refund' ? -value || 0 : value);
  const amount = (minor?: number): SheetValue => ({ amountMinor: signed(minor) });
  const waiter = importedWaiterName(details.waiter) ?? waiters.get(details.waiter) ?? '';
  const method = details.paid[0]?.method ?? '';
  const oldReference = number === details.reference ? '' : details.reference;
  return lines.map(([name, portion, , category, quantity, grossMinor, discountMinor], at) => [
    ...[entry.businessDate, details.time, number, name, portion, category, signed(quantity / ONE_UNIT)],
    ...[amount(grossMinor), amount(discountMinor), amount(taxes[at]), amount(totals[at]), entry.currency],
    ...[details.orderType, entry.channel, method, waiter, details.table, oldReference],
  ]);
}
