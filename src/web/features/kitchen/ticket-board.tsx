import { ChefHat } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { useNow } from '../../platform/device/use-now.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import type { Slip } from './board.ts';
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
  ref: Ref<HTMLDivElement>;
}

export function TicketBoard({ slips, cook, station, showStations, lateMinutes, ref }: Props): ReactElement {
  const nowMs = useNow(1_000);
  const selected = useSelection(slips, cook);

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
    <div
      ref={ref}
      className="grid min-h-0 min-w-0 grow basis-0 auto-rows-max grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))] items-start gap-2.5 overflow-y-auto p-2.5"
    >
      {slips.map((slip) => (
        <TicketCard
          key={slip.ticket.id}
          slip={slip}
          cook={cook}
          selected={slip === selected}
          heading={<TicketHeading slip={slip} nowMs={nowMs} lateMinutes={lateMinutes} showStation={showStations} />}
        />
      ))}
    </div>
  );
}
