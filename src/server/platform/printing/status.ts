// DLE EOT, which an ESC/POS printer answers at once with one byte, even while it cannot print.
import type { PrintOutcome } from '../../../protocol/routes/print-agent.ts';

export const ASK_OFFLINE_CAUSE = [0x10, 0x04, 2];
export const ASK_PAPER = [0x10, 0x04, 4];

const CAUSE = { coverOpen: 0x04, paperEnd: 0x20, error: 0x40 };
/** Each sensor sets both of its bits. */
const PAPER = { nearEnd: 0x0c, end: 0x60 };

type Status = Omit<PrintOutcome, 'sent'>;

/** Four bits of an answer are fixed, which tells it from flow control and unasked reports. */
export function isStatus(byte: number): boolean {
  return (byte & 0x93) === 0x12;
}

export function readPaper(paper: number): Status {
  return {
    fault: (paper & PAPER.end) === PAPER.end ? 'paper_out' : null,
    paper_low: (paper & PAPER.nearEnd) === PAPER.nearEnd,
  };
}

/** No answer is no fault. An open cover comes first, since it lifts the paper off its sensor too. */
export function readStatus(cause = 0, paper = 0): Status {
  const status = readPaper(paper);
  if (cause & CAUSE.coverOpen) return { ...status, fault: 'cover_open' };
  if (cause & CAUSE.paperEnd || status.fault) return { ...status, fault: 'paper_out' };
  return cause & CAUSE.error ? { ...status, fault: 'printer_error' } : status;
}
