import { Printer, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { countText, placeText } from '../text.ts';
import { usePrintLog } from './print-log.ts';
import { usePrinting } from './use-printing.tsx';

const PATIENCE_MS = 6_000;

/** Warns of tickets sent from this till that no kitchen screen has shown and no printer has printed. */
export function UnseenTickets(): ReactElement | null {
  const { orders, settings } = useReplicaState();
  const log = usePrintLog();
  const printing = usePrinting();
  const nowMs = useNow(1_000);
  if (!settings.kitchenDisplay) return null;

  const unseen = [...orders.values()].flatMap((order) =>
    order.tickets
      .filter((ticket) => ticket.receivedAt === null && ticket.items.some((item) => item.state === 'sent'))
      .filter((ticket) => nowMs - Date.parse(ticket.sentAt) >= PATIENCE_MS && log.statusOf(ticket.id) === 'made')
      .map((ticket) => ({ order, ticket })),
  );
  if (unseen.length === 0) return null;

  const places = new Set(
    unseen.map(({ order }) => `${placeText(order)} ${order.table ? `(${order.token})` : order.token}`),
  );
  return (
    <div role="alert" className="flex shrink-0 items-center gap-2 bg-danger py-1.5 pr-1 pl-3 text-on-danger md:gap-3">
      <TriangleAlert aria-hidden className="size-6 shrink-0 max-md:hidden" />
      <div className="min-w-0 grow text-sm leading-tight">
        <p className="font-bold md:text-base">No kitchen screen has received {countText(unseen.length, 'ticket')}</p>
        <p className="truncate">{[...places].join(', ')}</p>
      </div>
      <Button icon={Printer} aria-label="Print kitchen tickets" onClick={() => printing.tickets(unseen)}>
        Print
      </Button>
      <IconButton
        label="Dismiss warning"
        icon={X}
        onClick={() =>
          log.mark(
            unseen.map(({ ticket }) => ticket.id),
            'waived',
          )
        }
      />
    </div>
  );
}
