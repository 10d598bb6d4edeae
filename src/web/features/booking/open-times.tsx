import { CalendarOff } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { dayInWords } from '../../../domain/outlet/time-in-words.ts';
import type { GuestSlot } from '../../../protocol/routes/guest-booking.ts';
import { publicApi } from '../../platform/api.ts';
import { useAnswer } from '../../platform/use-answer.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { type OutletParams, SLOTS } from './endpoints.ts';
import { SlotButtons } from './pickers.tsx';

interface OpenTimesProps {
  params: OutletParams;
  date: string;
  partySize: number;
  onDate: (date: string) => void;
  onPick: (slot: GuestSlot) => void;
}

export function OpenTimes({ params, date, partySize, onDate, onPick }: OpenTimesProps): ReactElement {
  const day = useAnswer(
    useCallback(
      () => publicApi.call(SLOTS, { params, query: { date, party_size: partySize } }),
      [params, date, partySize],
    ),
  );
  return (
    <section className="grid min-h-56 content-start gap-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="text-lg">Time</h2>
        <p className="text-sm text-muted">{dayInWords(date)}, restaurant's time</p>
      </div>
      <Loaded query={day} skeleton={<SkeletonRows rows={4} />}>
        {({ slots, next_date: next }) =>
          slots.length > 0 ? (
            <SlotButtons slots={slots} onPick={onPick} />
          ) : (
            <EmptyState
              className="py-4!"
              icon={CalendarOff}
              title={`No table for ${partySize} on ${dayInWords(date)}`}
              description="Try another date, or call the restaurant."
              action={next && <Button onClick={() => onDate(next)}>See {dayInWords(next)}</Button>}
            />
          )
        }
      </Loaded>
    </section>
  );
}
