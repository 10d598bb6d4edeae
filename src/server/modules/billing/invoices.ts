import type { BillingInvoice, InvoiceStatus, IssuedInvoice } from '../../../domain/billing/invoice.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { numericCursor, type Paging, pageOf } from '../../platform/http/paging.ts';
import { notFound } from '../../platform/http/refusal.ts';

export type InvoiceRow = Rows['billing_invoices'];

interface InvoiceFilter {
  status?: InvoiceStatus | undefined;
  /** Invoice dates, both included. */
  from?: string | undefined;
  to?: string | undefined;
}

const OWED: InvoiceStatus[] = ['unpaid', 'pending'];

export function invoiceOf(row: InvoiceRow): BillingInvoice {
  return {
    ...(JSON.parse(row.document) as IssuedInvoice),
    status: row.status,
    paidAt: row.paid_at,
    paidWith: row.paid_with,
    paymentReference: row.payment_reference,
    failure: row.failure,
    nextAttemptAt: row.status === 'unpaid' && row.due_at_ms !== null ? instantOf(row.due_at_ms) : null,
  };
}

/** Every invoice to this restaurant, oldest first. */
export async function listInvoices(scope: Scope): Promise<BillingInvoice[]> {
  return (await scope.select('billing_invoices').selectAll().orderBy('position').execute()).map(invoiceOf);
}

/** Newest first. */
export async function pageOfInvoices<View>(
  scope: Scope,
  { limit, cursor, status, from = '0000-01-01', to = '9999-12-31' }: Paging & InvoiceFilter,
  present: (invoice: BillingInvoice) => View,
): Promise<Page<View>> {
  let query = scope.select('billing_invoices').selectAll().where('date', '>=', from).where('date', '<=', to);
  if (status) query = query.where('status', '=', status);
  if (cursor) query = query.where('position', '<', numericCursor(cursor));
  const rows = await query
    .orderBy('position', 'desc')
    .limit(limit + 1)
    .execute();
  return pageOf(
    rows,
    limit,
    (row) => row.position,
    (row) => present(invoiceOf(row)),
  );
}

export async function findInvoiceRow(scope: Scope, id: string): Promise<InvoiceRow> {
  const row = await scope.select('billing_invoices').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('That invoice');
  return row;
}

export async function findInvoice(scope: Scope, id: string): Promise<BillingInvoice> {
  return invoiceOf(await findInvoiceRow(scope, id));
}

/** Oldest first. */
export function owedInvoices(scope: Scope): Promise<InvoiceRow[]> {
  return scope.select('billing_invoices').selectAll().where('status', 'in', OWED).orderBy('position').execute();
}

export async function nextInvoiceDueAtMs(scope: Scope): Promise<number | null> {
  const { atMs } = await scope
    .select('billing_invoices')
    .select(({ fn }) => fn.min<number | null>('due_at_ms').as('atMs'))
    .executeTakeFirstOrThrow();
  return atMs;
}

/** How its payment stands is all of an invoice that can change. */
export async function updateInvoice(
  scope: Scope,
  id: string,
  change: Partial<Omit<InvoiceRow, 'id' | 'position' | 'date' | 'document'>>,
): Promise<void> {
  await scope.update('billing_invoices').set(change).where('id', '=', id).execute();
}

export function voidInvoice(scope: Scope, id: string): Promise<void> {
  return updateInvoice(scope, id, { status: 'void', due_at_ms: null, failure: null });
}

/** Brings forward the next attempt at each unpaid invoice. */
export async function makeUnpaidDue(scope: Scope, nowMs: number): Promise<void> {
  await scope.update('billing_invoices').set({ due_at_ms: nowMs }).where('status', '=', 'unpaid').execute();
}
