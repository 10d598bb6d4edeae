import { ChefHat } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNow } from '../../platform/device/use-now.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import type { Slip } from './board.ts';
import { OutOfSight } from './out-of-sight.tsx';
import { TicketCard } from './ticket-card.tsx';
import { TicketHeading } from './ticket-heading.tsx';
import type { Cook } from './use-cook.ts';
import { useSelection } from './use-selection.ts';

interface Props {
  slips: Slip[];
  cook: Cook;
  station: string | null;
  showStations: boolean;
  lateMinutes: number;
}

export function TicketBoard({ slips, cook, station, showStations, lateMinutes }: Props): ReactElement {
  const nowMs = useNow(1_000);
  const selected = useSelection(slips, cook);
  const [board, setBoard] = useState<HTMLElement | null>(null);

  if (slips.length === 0) {
    return (
      <EmptyState
        icon={ChefHat}
        tone="ok"
        title={station === null ? 'No tickets waiting' : `No tickets for ${station}`}
        description="Send an order from the till and it appears here, oldest first."
        className="grow"
      />
    );
  }
  return (
    <div className="relative min-h-0 min-w-0 grow">
      <div
        ref={setBoard}
        className="grid h-full auto-rows-max grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] items-start gap-3 overflow-y-auto p-3"
      >
        {slips.map((slip) => (
          <TicketCard
            key={slip.ticket.id}
            slip={slip}
            cook={cook}
            selected={slip === selected}
            showStation={showStations}
            heading={<TicketHeading slip={slip} nowMs={nowMs} lateMinutes={lateMinutes} />}
          />
        ))}
      </div>
      {board && <OutOfSight board={board} />}
    </div>
  );
}
