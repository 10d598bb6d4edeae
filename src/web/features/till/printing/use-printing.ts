import { printedBill } from '../../../../domain/invoice/build-invoice.ts';
import type { CreditNote } from '../../../../domain/invoice/credit-note.ts';
import type { Invoice } from '../../../../domain/invoice/invoice.ts';
import type { Bill, Order, Ticket } from '../../../../domain/order/order.ts';
import { stampAt } from '../../../../domain/outlet/business-date.ts';
import { paymentsOn } from '../../../../domain/printing/bill-text.ts';
import { noticeSlip } from '../../../../domain/printing/kitchen-slips.ts';
import { noticesBetween } from '../../../../domain/printing/notices.ts';
import { printersFor } from '../../../../protocol/routes/printers.ts';
import { useDevice, useReplicaState } from '../../../platform/device/use-device.ts';
import { useOperator } from '../staff/operator.tsx';
import { useNetworkPrinters } from './network/network-printers.ts';
import { billPage, creditNotePage, type Page, slipPage, ticketPage } from './pages.tsx';
import { usePrintLog } from './print-log.ts';
import { usePrinter } from './printer.ts';
import { type Routed, useDispatch } from './use-dispatch.tsx';

export interface OrderTicket {
  order: Order;
  ticket: Ticket;
  /** A printer may already have put it on paper. */
  doubtful?: boolean;
}

interface SavedStep {
  order: Order;
  billId: string;
  sentLineIds: readonly string[];
  withBill: boolean;
  tookCash: boolean;
}

interface Printing {
  invoice: (bill: Bill) => void;
  creditNote: (note: CreditNote, invoice: Invoice) => void;
  /** At each station's network printer, or here if it has none. */
  tickets: (tickets: readonly OrderTicket[]) => void;
  /** For tickets that the kitchen's screens and printers did not get. */
  ticketsHere: (tickets: readonly OrderTicket[]) => void;
  /** Notes what a step made, and prints what was asked for or what this till prints unasked. */
  afterStep: (step: SavedStep) => void;
  /** Tells the stations that work from this till's paper about voids and moves. */
  afterChange: (before: Order, after: Order) => void;
}

export function usePrinting(): Printing {
  const { replica } = useDevice();
  const { settings, people } = useReplicaState();
  const { person } = useOperator();
  const [{ attached, ticketsOnSend, standsIn, invoiceOnPay, drawerOnCash }] = usePrinter();
  const networkPrinters = useNetworkPrinters();
  const { printersOf, here, receipt, print, openDrawer } = useDispatch();
  const log = usePrintLog();

  const isNetworked = (station: string): boolean => printersFor(station, networkPrinters).length > 0;
  const printsUnasked = (station: string): boolean => (isNetworked(station) ? standsIn : ticketsOnSend);

  /** Only the till that issued a document can know that it has never been printed. */
  function isCopy(number: string): boolean {
    const copy = log.statusOf(number) !== 'made';
    log.mark([number], 'printed');
    return copy;
  }

  function invoicePage(bill: Bill, invoice: Invoice, duplicate: boolean): Routed {
    return receipt(billPage({ bill: invoice, payments: paymentsOn(bill), upiId: null, duplicate }));
  }

  function unpaidPage(order: Order, bill: Bill): Routed {
    const printed = printedBill(order, bill, { settings, stamp: replica.stamp(), staffName: person.name });
    return receipt(billPage({ bill: printed, payments: paymentsOn(bill), upiId: settings.upiId }));
  }

  function pageOf({ order, ticket }: OrderTicket, duplicate: boolean): Page {
    const sentBy = people.find(({ id }) => id === ticket.sentBy)?.name ?? '';
    return ticketPage({ order, ticket, sent: stampAt(Date.parse(ticket.sentAt), settings), sentBy, duplicate });
  }

  /** Tells the server what this till has printed in its place, so that it does not print that again. */
  function acknowledge(tickets: readonly OrderTicket[]): void {
    const contested = tickets.filter(({ ticket }) => isNetworked(ticket.station));
    if (contested.length === 0) return;
    replica
      .perform({ staffId: person.id, staffName: person.name, approvedBy: null }, (work) => {
        for (const { order, ticket } of contested) {
          work.run(order.id, { type: 'kitchen.acknowledge', ticketId: ticket.id, alerts: [] });
        }
      })
      // At worst the kitchen gets a second copy, with the same token and round.
      .catch(() => {});
  }

  function claim(tickets: readonly OrderTicket[]): void {
    log.mark(
      tickets.map(({ ticket }) => ticket.id),
      'printed',
    );
    acknowledge(tickets.filter(({ ticket }) => ticket.receivedAt === null));
  }

  /** By this till or, if another sent it, by the server. */
  function wasPrinted({ id, station }: Ticket): boolean {
    const status = log.statusOf(id);
    return status === 'printed' || (status === undefined && isNetworked(station));
  }

  return {
    invoice: (bill) => print(bill.invoices.slice(0, 1).map((one) => invoicePage(bill, one, isCopy(one.number)))),
    creditNote: (note, invoice) => print([receipt(creditNotePage({ note, invoice, duplicate: isCopy(note.number) }))]),
    tickets(tickets) {
      print(
        tickets.flatMap((one) => {
          const printers = printersOf(one.ticket.station);
          // The server has already given its printers the first copy.
          if (printers.length > 0) return printers.map((to) => ({ ...pageOf(one, true), to }));
          return here(pageOf(one, wasPrinted(one.ticket)));
        }),
      );
      claim(tickets.filter(({ ticket }) => printersOf(ticket.station).length === 0));
    },
    ticketsHere(tickets) {
      print(tickets.map((one) => here(pageOf(one, one.doubtful ?? false))));
      claim(tickets);
    },
    afterStep({ order, billId, sentLineIds, withBill, tookCash }) {
      const tickets = order.tickets.filter(({ items }) => items.some(({ lineId }) => sentLineIds.includes(lineId)));
      const mine = tickets
        .filter(({ station }) => printsUnasked(station) && printersOf(station).length === 0)
        .map((ticket) => ({ order, ticket }));
      const bill = order.bills.find(({ id }) => id === billId);
      const invoice = bill?.invoices[0];
      log.mark(
        tickets.map(({ id }) => id),
        'made',
      );
      if (invoice) log.mark([invoice.number], invoiceOnPay ? 'printed' : 'made');
      if (tookCash && drawerOnCash) openDrawer();
      print([
        ...(bill && invoice && invoiceOnPay ? [invoicePage(bill, invoice, false)] : []),
        ...(bill && withBill ? [unpaidPage(order, bill)] : []),
        ...mine.map((one) => here(pageOf(one, false))),
      ]);
      claim(mine);
    },
    afterChange(before, order) {
      const isOnPaper = (station: string): boolean =>
        printsUnasked(station) ||
        order.tickets.some((one) => one.station === station && log.statusOf(one.id) === 'printed');
      const notices = noticesBetween(before, order).filter(
        ({ station }) => printersOf(station).length === 0 && isOnPaper(station),
      );
      print(
        notices.map((notice) =>
          here(slipPage(noticeSlip({ order, notice, sent: replica.stamp(), sentBy: person.name }))),
        ),
      );
      // A dialog that nobody asked for may well be closed, so the server must still print its own.
      if (!standsIn && !attached) return;
      // Never a ticket that has yet to print, which the server would then leave out too.
      acknowledge(
        notices.flatMap(({ station }) => {
          const ticket = order.tickets.find((one) => one.station === station && wasPrinted(one));
          return ticket ? { order, ticket } : [];
        }),
      );
    },
  };
}
