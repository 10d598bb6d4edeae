import type { Logger } from 'pino';
import { Refusal, tooFast } from '../http/refusal.ts';
import { jobQueue, WorkerFailure } from '../worker.ts';
import type { PdfDocument } from './document.ts';

const MAX_WAITING = 50;

// Loading pdfkit and the fonts costs more than drawing an invoice, and downloads come in bursts.
const drawings = jobQueue<PdfDocument, Uint8Array>('pdf-worker', import.meta.url, {
  heapMb: 512,
  // Under the office's own 30 seconds, so that it shows our reason and not a network error.
  timeMs: 25_000,
  idleMs: 30_000,
});

const ADVICE: Record<WorkerFailure['reason'], string> = {
  time: 'The PDF took too long to make. Please try again, or choose a shorter period.',
  memory: 'The PDF took too much memory to make. Please choose a shorter period.',
  crash: 'The PDF could not be made. Please try again, and contact support if it fails again.',
};

export async function renderPdf(document: PdfDocument, log?: Pick<Logger, 'error'>): Promise<Buffer> {
  if (drawings.waiting() >= MAX_WAITING) throw tooFast('files are waiting to be made', 10_000);
  const bytes = await drawings.run(document).catch((error) => {
    if (!(error instanceof WorkerFailure)) throw error;
    log?.error({ err: error }, 'a PDF could not be made');
    throw new Refusal(503, 'pdf_failed', ADVICE[error.reason]);
  });
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
