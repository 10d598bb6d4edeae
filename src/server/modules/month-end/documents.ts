import { type SqlBool, sql } from 'kysely';
import type { Invoice } from '../../../domain/invoice/invoice.ts';
import {
  type DocumentRecord,
  documentOf,
  type SaleTerms,
  type TaxDocument,
} from '../../../domain/month-end/document.ts';
import type { Period } from '../../../domain/month-end/period.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { pricingOf } from '../../../domain/outlet/outlet.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { Outlet } from '../outlets/outlets.ts';

/** Each page is a report of its own, so that other reports and the tills have their turns in between. */
export type Read = <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;

/** The ledger is only added to, so pages that stop at one `head` are all of one moment. */
export interface Books extends Outlet {
  head: number;
}

const PAGE = 250;

/** Written out as its index has it. */
const IS_UNNUMBERED_INVOICE = sql<SqlBool>`kind = 'invoice' and number is null`;

/** The invoices that credit notes cite. Where a number was printed twice, the one of the note's own order is meant. */
async function withTerms(scope: Scope, books: Books, records: readonly DocumentRecord[]): Promise<TaxDocument[]> {
  const notes = records.filter((record) => record.kind === 'credit_note');
  const ledger = scope.select('ledger').select(['outlet_id', 'order_id', 'body']);
  const [cited, orderIds] = [
    notes.map((note) => note.creditNote.invoiceNumber),
    notes.map((note) => note.orderId ?? ''),
  ];
  const rows =
    notes.length === 0
      ? []
      : await Promise.all([
          ledger.where('number', 'is not', null).where('number', 'in', cited).execute(),
          ledger
            .where('outlet_id', '=', books.id)
            .where(IS_UNNUMBERED_INVOICE)
            .where('order_id', 'in', orderIds)
            .execute(),
        ]);
  const invoices = rows
    .flat()
    .filter((row) => row.outlet_id === books.id)
    .map((row) => ({ orderId: row.order_id, invoice: JSON.parse(row.body).invoice as Invoice | undefined }));
  return records.map((record) =>
    documentOf(record, (number): SaleTerms => {
      const named = invoices.filter(({ invoice }) => invoice?.number === number);
      const found = named.find(({ orderId }) => orderId === record.orderId) ?? named[0];
      const origin = record.kind === 'credit_note' && record.creditNote.origin;
      // A till's credit note can arrive before the invoice that it cancels.
      return found?.invoice ?? { pricing: pricingOf(books.settings), ...(origin && { origin }) };
    }),
  );
}

/**
 * An outlet's invoices and credit notes of a period, whether by business or calendar date, and those of a day to either
 * side. With `mentioning`, invoices that do not hold that text are passed over unread.
 */
export async function* documentsAround(
  read: Read,
  books: Books,
  period: Period,
  mentioning?: string,
): AsyncGenerator<TaxDocument> {
  const [from, to] = [addDays(period.from, -1), addDays(period.to, 1)];
  const ledger = (scope: Scope, since: string) =>
    scope
      .select('ledger')
      .select(['sequence', 'business_date', 'number', 'body'])
      .where('outlet_id', '=', books.id)
      .where('business_date', '>=', since)
      .where('business_date', '<=', to)
      // As a sum, or SQLite would walk the whole ledger by its key instead of using an index.
      .where(sql<SqlBool>`sequence + 0 <= ${books.head}`)
      .$if(mentioning !== undefined, (rows) =>
        rows.where(sql<SqlBool>`(kind = 'credit_note' or body like ${`%${mentioning}%`})`),
      )
      .limit(PAGE);
  type Query = ReturnType<typeof ledger>;
  type Row = Awaited<ReturnType<Query['execute']>>[number];

  const numbered = (scope: Scope, last?: Row): Query =>
    ledger(scope, last?.business_date ?? from)
      .where('number', 'is not', null)
      .where(sql<SqlBool>`(business_date, number) > (${last?.business_date ?? ''}, ${last?.number ?? ''})`)
      .orderBy('business_date')
      .orderBy('number');
  const misnumbered =
    (which: typeof IS_UNNUMBERED_INVOICE) =>
    (scope: Scope, last?: Row): Query =>
      ledger(scope, from)
        .where(which)
        .where(sql<SqlBool>`sequence + 0 > ${last?.sequence ?? 0}`)
        .orderBy(sql`sequence + 0`);

  for (const pageAfter of [
    numbered,
    misnumbered(IS_UNNUMBERED_INVOICE),
    misnumbered(sql`kind = 'credit_note' and number is null`),
  ]) {
    let last: Row | undefined;
    do {
      yield* await read(async (scope) => {
        const rows = await pageAfter(scope, last).execute();
        last = rows[PAGE - 1];
        return withTerms(
          scope,
          books,
          rows.map(({ body }) => JSON.parse(body)),
        );
      });
    } while (last);
  }
}
