import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DayRules } from '../../../domain/outlet/business-date.ts';
import { timeInWords } from '../../../domain/outlet/time-in-words.ts';
import type { UnitView } from '../../../protocol/routes/floor.ts';
import { Notice } from '../notice.tsx';

export function BookingNote({ unit, rules }: { unit: UnitView; rules: DayRules }): ReactElement | null {
  if (!unit.next_booking) return null;
  const { customer_name, party_size, starts_at } = unit.next_booking;
  return (
    <Notice icon={CalendarClock} className="mb-3">
      Booked at {timeInWords(Date.parse(starts_at), rules)} for {party_size}: {customer_name}
    </Notice>
  );
}
