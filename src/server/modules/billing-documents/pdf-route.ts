import type { BillingInvoice } from '../../../domain/billing/invoice.ts';
import type { Endpoint } from '../../../protocol/endpoint.ts';
import { MAX_INVOICES_IN_FILE } from '../../../protocol/routes/billing-documents.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Call, Download, Route, ScopedCall } from '../../platform/http/route.ts';
import type { PdfDocument, Section } from '../../platform/pdf/document.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import { invoiceSection } from './invoice-section.ts';

export function invoiceSections(invoices: readonly BillingInvoice[]): Section[] {
  if (invoices.length > MAX_INVOICES_IN_FILE) {
    const message = `One file holds at most ${MAX_INVOICES_IN_FILE} invoices, and this would have ${invoices.length}. Choose a shorter period.`;
    throw new Refusal(413, 'too_large', message);
  }
  return invoices.map(invoiceSection);
}

/** Reads what the file says, and draws it once the database has been let go. Its title gives its name. */
export function pdfRoute<E extends Endpoint & { access: 'billing.read' }>(
  endpoint: E,
  describe: (call: ScopedCall<E>) => Promise<Pick<PdfDocument, 'title' | 'sections'>>,
): Route {
  async function answer(call: Call<E>): Promise<Download> {
    const { services, nowMs } = call;
    const { tenantId } = call.caller as Caller;
    await attempt(services, { billingDocument: tenantId });
    const { title, sections } = await services.database.read(tenantId, (scope) => describe({ ...call, scope }));
    const document = { title, sections, author: services.content.company.name, createdAtMs: nowMs };
    return {
      contentType: 'application/pdf',
      fileName: `${title.replace(/\W+/g, '-')}.pdf`,
      content: await renderPdf(document, services.log),
    };
  }
  return { endpoint, answer };
}
