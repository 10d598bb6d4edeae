import { ConciergeBell, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '../../../../domain/order/order.ts';
import { stampAt } from '../../../../domain/outlet/business-date.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { useServing } from '../orders/use-serving.ts';
import { usePrinting } from '../printing/use-printing.ts';
import { SentLine } from './sent-line.tsx';

export function Rounds({ order }: { order: Order }): ReactElement {
  const { settings } = useReplicaState();
  const printing = usePrinting();
  const { serve } = useServing();
  const firstRounds = new Map(
    order.tickets.toReversed().flatMap(({ round, items }) => items.map(({ lineId }) => [lineId, round])),
  );
  const openers = order.tickets.filter((ticket, place) => ticket.round !== order.tickets[place - 1]?.round);

  return (
    <>
      {openers.map(({ round, sentAt }) => {
        const tickets = order.tickets.filter((ticket) => ticket.round === round);
        const lines = order.lines.filter((line) => firstRounds.get(line.id) === round);
        const ready = tickets.flatMap(({ items }) => items).filter((item) => item.state === 'ready');
        return (
          <section key={round} aria-label={`Round ${round}`}>
            <div className="flex items-center bg-canvas pr-1 pl-4">
              <p className="grow text-xs font-semibold tracking-wide text-muted uppercase">
                Round {round} · {stampAt(Date.parse(sentAt), settings).localTime}
                {lines.length === 0 && ' · more of the above'}
              </p>
              {ready.length > 0 && (
                <Button variant="ghost" icon={ConciergeBell} className="text-ok" onClick={() => serve(order, ready)}>
                  Served
                </Button>
              )}
              <IconButton
                label={`Print round ${round} for the kitchen`}
                icon={Printer}
                className="text-muted"
                onClick={() => printing.tickets(tickets.map((ticket) => ({ order, ticket })))}
              />
            </div>
            <ul className="divide-y">
              {lines.map((line) => (
                <SentLine key={line.id} order={order} line={line} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}
