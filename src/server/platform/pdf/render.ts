import pLimit from 'p-limit';
import { tooFast } from '../http/refusal.ts';
import type { PdfDocument } from './document.ts';

const AT_ONCE = 2;
const MAX_WAITING = 50;

const inTurn = pLimit(AT_ONCE);

/** pdfkit is loaded at the first call, since most runs of the server never need it. */
export async function renderPdf(document: PdfDocument): Promise<Buffer> {
  if (inTurn.pendingCount >= MAX_WAITING) throw tooFast('files are waiting to be made', 10_000);
  return inTurn(async () => (await import('./draw.ts')).drawPdf(document));
}
