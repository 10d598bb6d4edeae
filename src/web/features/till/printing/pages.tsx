import type { ReactElement } from 'react';
import type { PaperSize } from '../../../../domain/outlet/outlet.ts';
import { billSlip, creditNoteSlip } from '../../../../domain/printing/bill-slips.ts';
import type { BillToPrint } from '../../../../domain/printing/bill-text.ts';
import type { CreditNoteToPrint } from '../../../../domain/printing/credit-note-text.ts';
import { type TicketToPrint, ticketSlip } from '../../../../domain/printing/kitchen-slips.ts';
import type { Slip } from '../../../../domain/printing/slip.ts';
import { BillDocument } from '../../../ui/print/bill-document.tsx';
import { CreditNoteDocument } from '../../../ui/print/credit-note-document.tsx';
import { KitchenTicketDocument } from '../../../ui/print/kitchen-ticket-document.tsx';
import { SlipDocument } from '../../../ui/print/slip-document.tsx';

/** Something to print, in both its forms: for a receipt printer, and for the browser's dialog. */
export interface Page {
  slip: Slip;
  draw: (paper: PaperSize) => ReactElement;
}

export function billPage(toPrint: BillToPrint): Page {
  return { slip: billSlip(toPrint), draw: (paper) => <BillDocument {...toPrint} paper={paper} /> };
}

export function creditNotePage(toPrint: CreditNoteToPrint): Page {
  return { slip: creditNoteSlip(toPrint), draw: (paper) => <CreditNoteDocument {...toPrint} paper={paper} /> };
}

export function ticketPage(toPrint: TicketToPrint): Page {
  return { slip: ticketSlip(toPrint), draw: (paper) => <KitchenTicketDocument {...toPrint} paper={paper} /> };
}

export function slipPage(slip: Slip): Page {
  return { slip, draw: (paper) => <SlipDocument slip={slip} paper={paper} /> };
}
