import { groupTotal } from '../bill/calculate-bill.ts';
import type { CreditNote } from '../invoice/credit-note.ts';
import type { Invoice } from '../invoice/invoice.ts';
import { type Figure, type FigureGroup, taxSummary, unlessZero } from './bill-text.ts';
import { type Heading, headingOf } from './letterhead-text.ts';
import { DUPLICATE, dateText, isUnderGst, stampText } from './wording.ts';

export interface CreditNoteToPrint {
  note: CreditNote;
  invoice: Invoice;
  duplicate?: boolean;
}

interface CreditNoteText {
  heading: Heading;
  reason: string;
  taxes: FigureGroup[];
  roundOff: Figure[];
  total: Figure;
  signed: boolean;
}

export function creditNoteText({ note, invoice, duplicate = false }: CreditNoteToPrint): CreditNoteText {
  const credited = note.taxGroups.filter((group) => groupTotal(group) !== 0);
  return {
    heading: headingOf(invoice, 'Credit Note', duplicate ? DUPLICATE : null, [
      ['Number', note.number],
      ['Date', stampText(note.issued)],
      ['For invoice', note.invoiceNumber],
      ['Invoice date', dateText(note.invoiceDate)],
      ['Issued by', note.issuedBy],
    ]),
    reason: note.reason && `Reason: ${note.reason}`,
    taxes: taxSummary(credited, invoice.pricing),
    roundOff: unlessZero('Round-off', note.roundOffMinor),
    total: { label: 'Credited', minor: note.totalMinor },
    signed: isUnderGst(invoice.pricing),
  };
}
