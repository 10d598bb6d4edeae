import { referenceOf, type Transfer } from '../../../domain/transfers/transfer.ts';
import { OPEN_STATES } from '../../../domain/transfers/transfer-state.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { notFound } from '../../platform/http/refusal.ts';

function transferIn(row: Rows['transfers']): Transfer {
  const { id, number, status, currency, from_outlet_id: fromId, to_outlet_id: toId } = row;
  const { arrival_currency: arrivalCurrency, needed_on: neededOn } = row;
  const lists = { lines: JSON.parse(row.lines), steps: JSON.parse(row.steps) };
  return { id, number, status, currency, fromId, toId, arrivalCurrency, neededOn, ...lists };
}

function changing(transfer: Transfer): Omit<Rows['transfers'], 'id' | 'number' | 'from_outlet_id' | 'to_outlet_id'> {
  const { status, currency, arrivalCurrency: arrival_currency, neededOn: needed_on, lines, steps } = transfer;
  return { status, currency, arrival_currency, needed_on, lines: JSON.stringify(lines), steps: JSON.stringify(steps) };
}

export async function insertTransfer(scope: Scope, transfer: Transfer): Promise<void> {
  const { id, number, fromId: from_outlet_id, toId: to_outlet_id } = transfer;
  await scope.insert('transfers', [{ id, number, from_outlet_id, to_outlet_id, ...changing(transfer) }]).execute();
}

export async function updateTransfer(scope: Scope, transfer: Transfer): Promise<void> {
  await scope.update('transfers').set(changing(transfer)).where('id', '=', transfer.id).execute();
}

/** The caller holds the tenant. */
export async function nextNumber(scope: Scope): Promise<number> {
  const last = await scope.select('transfers').select('number').orderBy('number', 'desc').limit(1).executeTakeFirst();
  return (last?.number ?? 0) + 1;
}

interface Filter {
  id?: string;
  open?: boolean | undefined;
  before?: number | undefined;
  limit?: number;
}

/** Those that the outlet sends or receives, newest first. */
export async function transfersOf(scope: Scope, outletId: string, filter: Filter): Promise<Transfer[]> {
  let query = scope
    .select('transfers')
    .selectAll()
    .where((row) => row.or([row('from_outlet_id', '=', outletId), row('to_outlet_id', '=', outletId)]))
    .orderBy('number', 'desc');
  if (filter.id !== undefined) query = query.where('id', '=', filter.id);
  if (filter.open !== undefined) query = query.where('status', filter.open ? 'in' : 'not in', OPEN_STATES);
  if (filter.before !== undefined) query = query.where('number', '<', filter.before);
  if (filter.limit !== undefined) query = query.limit(filter.limit);
  return (await query.execute()).map(transferIn);
}

export async function findTransfer(scope: Scope, outletId: string, id: string): Promise<Transfer> {
  const [transfer] = await transfersOf(scope, outletId, { id });
  if (!transfer) throw notFound('That transfer');
  return transfer;
}

export async function transferUsing(scope: Scope, ingredientId: string): Promise<string | null> {
  const open = await scope.select('transfers').selectAll().where('status', 'in', OPEN_STATES).execute();
  const using = open.map(transferIn).find(({ lines }) => lines.some((line) => line.ingredientId === ingredientId));
  return using ? `the transfer ${referenceOf(using)}` : null;
}
