import type { Order, Ticket, TicketItem } from '../order/order.ts';
import type { Stamp } from '../outlet/business-date.ts';
import { type DishToPrint, type Notice, noticeTitle } from './notices.ts';
import { mark, RULE, row, type Slip, type SlipLine, say } from './slip.ts';
import { DUPLICATE, ORDER_TYPE_LABELS, stampText, tableText } from './wording.ts';

type OrderHeading = Pick<Order, 'type' | 'token' | 'table' | 'customerName'>;

interface ForStation {
  order: OrderHeading;
  sent: Stamp;
  /** A name, not an id. */
  sentBy: string;
}

export interface TicketToPrint extends ForStation {
  ticket: Ticket;
  duplicate?: boolean;
}

export interface NoticeToPrint extends ForStation {
  notice: Notice;
}

const LARGE = { size: 'large', bold: true } as const;

/** What the cook calls the order. */
export function destinationText({ type, token, table }: OrderHeading): string {
  return table ? tableText(table.name) : `${ORDER_TYPE_LABELS[type]} ${token}`;
}

function heading(station: string, order: OrderHeading): SlipLine[] {
  return [
    ...say(station.toUpperCase(), { align: 'centre', size: 'tall', bold: true }),
    ...say(destinationText(order), { align: 'centre', ...LARGE }),
    ...say(order.customerName, { align: 'centre' }),
  ];
}

function dishLines({ quantity, name, secondName, details, note }: DishToPrint): SlipLine[] {
  const lead = `${quantity} `;
  const under = ' '.repeat(lead.length);
  return [
    ...say(name, { ...LARGE, lead }),
    ...say(secondName, { ...LARGE, lead: under }),
    ...say(details.join(', '), { size: 'tall', bold: true, lead: under.repeat(2) }),
    ...say(note, { ...LARGE, inverse: true, lead: under }),
  ];
}

function itemLines(item: TicketItem): SlipLine[] {
  const quantity = (item.units - item.voidedUnits) * item.perUnit;
  const voided = item.voidedUnits > 0 ? `VOID ${item.voidedUnits * item.perUnit} × ${item.name}` : null;
  return [RULE, ...(quantity > 0 ? dishLines({ ...item, quantity }) : []), ...mark(voided)];
}

/** One station's part of one round, large enough to read from the stove. */
export function ticketSlip({ order, ticket, sent, sentBy, duplicate = false }: TicketToPrint): Slip {
  return {
    title: `${ticket.station} ticket for ${destinationText(order)}`,
    lines: [
      ...heading(ticket.station, order),
      ...mark(duplicate ? DUPLICATE : null),
      row(`Token ${order.token}`, `Round ${ticket.round}`),
      row(sentBy, stampText(sent)),
      ...ticket.items.flatMap(itemLines),
    ],
  };
}

/** Tells a station to stop cooking something, or to send it to another table. */
export function noticeSlip({ order, notice, sent, sentBy }: NoticeToPrint): Slip {
  const body =
    notice.kind === 'void'
      ? notice.dishes.flatMap((dish) => [RULE, ...say('Do not make', { bold: true }), ...dishLines(dish)])
      : [RULE, ...say(notice.from && `From ${notice.from}`, LARGE), ...say(`To ${notice.to}`, LARGE)];
  return {
    title: `${notice.station} ${notice.kind} notice for ${destinationText(order)}`,
    lines: [
      ...say(noticeTitle(notice), { align: 'centre', inverse: true, ...LARGE }),
      ...heading(notice.station, order),
      ...say(`Token ${order.token}`),
      row(sentBy, stampText(sent)),
      ...body,
    ],
  };
}
