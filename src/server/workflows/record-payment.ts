import { setOffCredit } from '../../domain/billing/draft-invoice.ts';
import { fallBehind, nextRetryMs } from '../../domain/billing/dunning.ts';
import { type ChargeRow, closeCharge, findCharge } from '../modules/billing/charges.ts';
import { findInvoice, findInvoiceRow, type InvoiceRow, invoiceOf, updateInvoice } from '../modules/billing/invoices.ts';
import { paidTwice, paymentFailed, receipt } from '../modules/billing/messages.ts';
import { type BillingTx, restoreIfPaidUp } from '../modules/billing/with-billing.ts';
import { instantOf } from '../platform/clock.ts';
import type { ChargeOutcome } from '../platform/gateways/gateway.ts';

async function spendCredit(billing: BillingTx): Promise<void> {
  await billing.take(setOffCredit(billing.subscription, (await billing.situation()).debts));
}

export async function recordFailure(billing: BillingTx, row: InvoiceRow, reason: string): Promise<void> {
  const { scope, nowMs } = billing;
  const firstFailedAtMs = row.first_failed_at_ms ?? nowMs;
  await updateInvoice(scope, row.id, {
    status: 'unpaid',
    failure: reason,
    first_failed_at_ms: firstFailedAtMs,
    due_at_ms: nextRetryMs(firstFailedAtMs, nowMs),
  });
  billing.subscription = fallBehind(billing.subscription, nowMs);
  await spendCredit(billing);
  const invoice = await findInvoice(scope, row.id);
  // If credit has replaced it, the owner hears how the smaller invoice fares.
  if (invoice.status === 'unpaid') await billing.tell(paymentFailed(invoice, billing.subscription, nowMs));
}

async function recordPaid(billing: BillingTx, row: InvoiceRow, charge: ChargeRow, reference: string): Promise<void> {
  await updateInvoice(billing.scope, row.id, {
    status: 'paid',
    due_at_ms: null,
    failure: null,
    paid_at: instantOf(billing.nowMs),
    paid_with: charge.method_label,
    payment_reference: reference,
  });
  await restoreIfPaidUp(billing);
  await billing.tell(receipt(invoiceOf(row), charge.method_label));
}

async function recordSurplus(billing: BillingTx, row: InvoiceRow): Promise<void> {
  const invoice = invoiceOf(row);
  const creditMinor = { ...billing.subscription.creditMinor };
  creditMinor[invoice.currency] += invoice.totalMinor;
  billing.subscription = { ...billing.subscription, creditMinor };
  await billing.tell(paidTwice(invoice));
  await spendCredit(billing);
}

/**
 * Safe to repeat, in any order. A bank may honour a charge after it was reported as failed; if the invoice has been paid
 * or voided since, or is being charged again, that money becomes credit.
 */
export async function recordOutcome(billing: BillingTx, chargeId: string, outcome: ChargeOutcome): Promise<void> {
  const charge = await findCharge(billing.scope, chargeId);
  if (!charge || charge.state === 'paid' || charge.state === outcome.state || outcome.state === 'pending') return;
  const row = await findInvoiceRow(billing.scope, charge.invoice_id);
  await closeCharge(billing.scope, charge.id, outcome.state);
  const isAwaited = row.status === (charge.state === 'pending' ? 'pending' : 'unpaid');
  if (outcome.state === 'paid') {
    await (isAwaited ? recordPaid(billing, row, charge, outcome.reference) : recordSurplus(billing, row));
  } else if (isAwaited) {
    await recordFailure(billing, row, outcome.reason);
  }
}
