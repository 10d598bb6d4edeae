import type { ReactElement } from 'react';
import type { TicketItem } from '../../../domain/order/order.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { destinationText, type TicketToPrint } from '../../../domain/printing/kitchen-slips.ts';
import type { DishToPrint } from '../../../domain/printing/notices.ts';
import { DUPLICATE, stampText } from '../../../domain/printing/wording.ts';
import { Mark, Part, Row, Sheet } from './sheet.tsx';

function Dish({ quantity, name, secondName, details, note }: DishToPrint): ReactElement {
  return (
    <>
      <p className="font-bold">
        {quantity} × {name}
      </p>
      {secondName && <p className="leading-normal font-bold">{secondName}</p>}
      {details.length > 0 && <p className="text-[0.85em]">{details.join(', ')}</p>}
      {note && <p className="mt-[0.2em] border-l-4 pl-[0.4em] font-bold whitespace-pre-line">{note}</p>}
    </>
  );
}

function Item({ item }: { item: TicketItem }): ReactElement {
  const left = (item.units - item.voidedUnits) * item.perUnit;
  return (
    <Part className="break-inside-avoid text-[1.45em] leading-tight">
      {left > 0 ? (
        <Dish {...item} quantity={left} />
      ) : (
        <p className="line-through">
          {item.units * item.perUnit} × {item.name}
        </p>
      )}
      {item.voidedUnits > 0 && <Mark>VOID {item.voidedUnits * item.perUnit}</Mark>}
    </Part>
  );
}

/** One station's part of one round, large enough to read from the stove. */
export function KitchenTicketDocument(props: TicketToPrint & { paper: PaperSize }): ReactElement {
  const { order, ticket, sent, sentBy, paper, duplicate } = props;
  return (
    <Sheet paper={paper} label={`Kitchen ticket for ${ticket.station}`}>
      <div className="text-center">
        <p className="text-[1.2em] font-bold tracking-wide uppercase">{ticket.station}</p>
        <p className="text-[2.2em] leading-tight font-bold">{destinationText(order)}</p>
        <p className="text-[1.2em]">{order.customerName}</p>
        {duplicate && <Mark>{DUPLICATE}</Mark>}
      </div>
      <Row label={`Token ${order.token}`}>Round {ticket.round}</Row>
      <Row label={sentBy}>{stampText(sent)}</Row>
      {ticket.items.map((item) => (
        <Item key={item.id} item={item} />
      ))}
    </Sheet>
  );
}
