import type { ReactElement } from 'react';
import { printedBill } from '../../../../domain/invoice/build-invoice.ts';
import type { CreditNote } from '../../../../domain/invoice/credit-note.ts';
import type { Invoice } from '../../../../domain/invoice/invoice.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import type { Bill, NewPayment, Order, Ticket } from '../../../../domain/order/order.ts';
import { stampAt } from '../../../../domain/outlet/business-date.ts';
import { useDevice, useReplicaState } from '../../../platform/device/use-device.ts';
import { BillDocument } from '../../../ui/print/bill-document.tsx';
import { CreditNoteDocument } from '../../../ui/print/credit-note-document.tsx';
import { KitchenTicketDocument } from '../../../ui/print/kitchen-ticket-document.tsx';
import { printDocument } from '../../../ui/print/print-document.tsx';
import { useOperator } from '../staff/operator.tsx';
import { usePrintLog } from './print-log.ts';
import { usePrinter } from './printer.ts';

export interface OrderTicket {
  order: Order;
  ticket: Ticket;
}

interface SavedStep {
  order: Order;
  billId: string;
  sentLineIds: readonly string[];
  withBill: boolean;
}

interface Printing {
  invoice: (bill: Bill) => void;
  creditNote: (note: CreditNote, invoice: Invoice) => void;
  tickets: (tickets: readonly OrderTicket[]) => void;
  /** Notes what a step made, and prints what was asked for or what this till prints unasked. */
  afterStep: (step: SavedStep) => void;
}

/** Money handed back with no credit note was never part of the sale. */
function paymentsOn(bill: Bill): NewPayment[] {
  return bill.payments.flatMap((payment) => {
    const backMinor = sumBy(payment.refunds, (refund) => (refund.creditNoteNumber ? 0 : refund.amountMinor));
    const amountMinor = payment.amountMinor - backMinor;
    return amountMinor > 0 ? { ...payment, amountMinor, tenderedMinor: payment.tenderedMinor - backMinor } : [];
  });
}

export function usePrinting(): Printing {
  const { replica } = useDevice();
  const { settings, people } = useReplicaState();
  const { person } = useOperator();
  const [{ paper, ticketsOnSend, invoiceOnPay }] = usePrinter();
  const log = usePrintLog();

  /** Each page's key is what the log knows it by. */
  function print(pages: ReactElement[]): void {
    if (pages.length === 0) return;
    printDocument(pages, paper);
    log.mark(
      pages.flatMap((page) => page.key ?? []),
      'printed',
    );
  }

  // Only the till that issued a document can know that it has never been printed.
  const isCopy = (number: string): boolean => log.statusOf(number) !== 'made';

  function invoicePage(bill: Bill, invoice: Invoice, duplicate: boolean): ReactElement {
    return (
      <BillDocument
        key={invoice.number}
        bill={invoice}
        payments={paymentsOn(bill)}
        paper={paper}
        upiId={null}
        duplicate={duplicate}
      />
    );
  }

  function billPage(order: Order, bill: Bill): ReactElement {
    const printed = printedBill(order, bill, { settings, stamp: replica.stamp(), staffName: person.name });
    return (
      <BillDocument key={bill.id} bill={printed} payments={paymentsOn(bill)} paper={paper} upiId={settings.upiId} />
    );
  }

  function ticketPage({ order, ticket }: OrderTicket): ReactElement {
    return (
      <KitchenTicketDocument
        key={ticket.id}
        order={order}
        ticket={ticket}
        sent={stampAt(Date.parse(ticket.sentAt), settings)}
        sentBy={people.find(({ id }) => id === ticket.sentBy)?.name ?? ''}
        paper={paper}
        duplicate={log.statusOf(ticket.id) === 'printed'}
      />
    );
  }

  return {
    invoice: (bill) => print(bill.invoices.slice(0, 1).map((one) => invoicePage(bill, one, isCopy(one.number)))),
    creditNote: (note, invoice) =>
      print([
        <CreditNoteDocument
          key={note.number}
          note={note}
          invoice={invoice}
          paper={paper}
          duplicate={isCopy(note.number)}
        />,
      ]),
    tickets: (tickets) => print(tickets.map(ticketPage)),
    afterStep({ order, billId, sentLineIds, withBill }) {
      const tickets = order.tickets.filter(({ items }) => items.some(({ lineId }) => sentLineIds.includes(lineId)));
      const bill = order.bills.find(({ id }) => id === billId);
      const invoice = bill?.invoices[0];
      log.mark([...tickets.map(({ id }) => id), ...(invoice ? [invoice.number] : [])], 'made');
      print([
        ...(bill && invoice && invoiceOnPay ? [invoicePage(bill, invoice, false)] : []),
        ...(bill && withBill ? [billPage(order, bill)] : []),
        ...(ticketsOnSend ? tickets.map((ticket) => ticketPage({ order, ticket })) : []),
      ]);
    },
  };
}
