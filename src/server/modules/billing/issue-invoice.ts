import { sql } from 'kysely';
import { type BillingMode, type IssuedInvoice, invoiceNumber, invoiceSeries } from '../../../domain/billing/invoice.ts';
import { billingDate } from '../../../domain/billing/period.ts';
import type { Draft } from '../../../domain/billing/subscription.ts';
import { isPlaceInDoubt, taxWithin } from '../../../domain/billing/tax.ts';
import type { BillingAddress } from '../../../protocol/routes/account-settings.ts';
import type { SiteContent } from '../../../protocol/site-content.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import { accountOf } from '../account-settings/settings.ts';
import { voidInvoice } from './invoices.ts';
import { type Message, stateUnknown } from './messages.ts';

/** A row and not a sequence: it stays locked until the invoice commits, and a rollback gives the number back. */
async function takeNumber({ shared }: Scope, series: string): Promise<string> {
  const { last_counter } = await shared
    .insertInto('billing_series')
    .values({ series, last_counter: 1 })
    .onConflict((existing) =>
      existing.column('series').doUpdateSet({ last_counter: sql`billing_series.last_counter + 1` }),
    )
    .returning('last_counter')
    .executeTakeFirstOrThrow();
  return invoiceNumber(series, last_counter);
}

function oneLine({ street, city, state, zipCode, country }: BillingAddress): string {
  return [...street.split('\n'), city, `${state} ${zipCode}`, country]
    .map((part) => part.trim())
    .filter(Boolean)
    .join(', ');
}

/**
 * It falls due at once, and is paid already if it comes to nothing. The caller holds the tenant. Returns what the owner
 * must be told of it, if anything.
 */
export async function issueInvoice(
  scope: Scope,
  { description, period, currency, lines, totalMinor, replaces }: Draft,
  { mode, company }: { mode: BillingMode; company: SiteContent['company'] },
  nowMs: number,
): Promise<Message | null> {
  const [{ companyName, contactEmail, billingAddress, gstin }, last] = await Promise.all([
    accountOf(scope),
    scope.select('billing_invoices').select('position').orderBy('position', 'desc').limit(1).executeTakeFirst(),
    ...replaces.map((id) => voidInvoice(scope, id)),
  ]);
  const buyer = { gstin, ...billingAddress };
  const date = billingDate(nowMs);
  const invoice: IssuedInvoice = {
    id: newId(),
    number: await takeNumber(scope, invoiceSeries(mode, date)),
    mode,
    issuedAt: instantOf(nowMs),
    date,
    description,
    periodStart: instantOf(period.startMs),
    periodEnd: instantOf(period.endMs),
    seller: { name: company.name, address: company.address, email: company.email, gstin: company.gstin },
    buyer: { name: companyName, address: oneLine(billingAddress), email: contactEmail, gstin },
    currency,
    lines,
    totalMinor,
    ...taxWithin(totalMinor, currency, company.gstin, buyer),
  };
  const isOwed = totalMinor > 0;
  await scope
    .insert('billing_invoices', [
      {
        id: invoice.id,
        position: (last?.position ?? 0) + 1,
        date,
        status: isOwed ? 'unpaid' : 'paid',
        due_at_ms: isOwed ? nowMs : null,
        first_failed_at_ms: null,
        failure: null,
        paid_at: isOwed ? null : invoice.issuedAt,
        paid_with: null,
        payment_reference: null,
        document: JSON.stringify(invoice),
      },
    ])
    .execute();
  return isOwed && invoice.placeOfSupply !== null && isPlaceInDoubt(buyer) ? stateUnknown(invoice) : null;
}
