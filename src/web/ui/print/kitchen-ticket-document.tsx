import type { ReactElement } from 'react';
import type { Order, Ticket, TicketItem } from '../../../domain/order/order.ts';
import type { Stamp } from '../../../domain/outlet/business-date.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { Mark, Part, Row, Sheet } from './sheet.tsx';
import { ORDER_TYPE_LABELS, stampText, tableText } from './wording.ts';

interface KitchenTicketDocumentProps {
  order: Order;
  ticket: Ticket;
  sent: Stamp;
  sentBy: string;
  paper: PaperSize;
  duplicate?: boolean;
}

function Item({ item }: { item: TicketItem }): ReactElement {
  const left = (item.units - item.voidedUnits) * item.perUnit;
  return (
    <Part className="break-inside-avoid text-[1.45em] leading-tight">
      <p className={left === 0 ? 'line-through' : 'font-bold'}>
        {left || item.units * item.perUnit} × {item.name}
      </p>
      {left > 0 && item.details.length > 0 && <p className="text-[0.85em]">{item.details.join(', ')}</p>}
      {left > 0 && item.note && (
        <p className="mt-[0.2em] border-l-4 pl-[0.4em] font-bold whitespace-pre-line">{item.note}</p>
      )}
      {item.voidedUnits > 0 && <Mark>VOID {item.voidedUnits * item.perUnit}</Mark>}
    </Part>
  );
}

/** One station's part of one round, large enough to read from the stove. */
export function KitchenTicketDocument({
  order,
  ticket,
  sent,
  sentBy,
  paper,
  duplicate = false,
}: KitchenTicketDocumentProps): ReactElement {
  const type = ORDER_TYPE_LABELS[order.type];
  return (
    <Sheet paper={paper} label={`Kitchen ticket for ${ticket.station}`}>
      <div className="text-center">
        <p className="text-[1.2em] font-bold tracking-wide uppercase">{ticket.station}</p>
        <p className="text-[2.2em] leading-tight font-bold">
          {order.table ? tableText(order.table.name) : `${type} ${order.token}`}
        </p>
        <p className="text-[1.2em]">{order.customerName}</p>
        {duplicate && <Mark>DUPLICATE</Mark>}
      </div>
      <Row label={`Token ${order.token}`}>Round {ticket.round}</Row>
      <Row label={sentBy}>{stampText(sent)}</Row>
      {ticket.items.map((item) => (
        <Item key={item.id} item={item} />
      ))}
    </Sheet>
  );
}
