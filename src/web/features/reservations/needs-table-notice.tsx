import type { ReactElement } from 'react';
import { dayInWords, timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { listReservations, type ReservationView } from '../../../protocol/routes/reservations.ts';
import { useList } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import { useDayRules } from './day-rules.ts';

interface NeedsTableNoticeProps {
  from: string;
  onEdit: (reservation: ReservationView) => void;
}

/** Looks at every day to come, since a table that is removed today may be booked for next month. */
export function NeedsTableNotice({ from, onEdit }: NeedsTableNoticeProps): ReactElement | null {
  const rules = useDayRules();
  const { data = [], dataUpdatedAt } = useList(listReservations, {
    query: { from, status: 'booked', needs_table: 'true' },
  });
  const short = data.filter(({ ends_at }) => Date.parse(ends_at) > dataUpdatedAt);
  const [first] = short;
  if (!first) return null;
  return (
    <Notice
      tone="warn"
      title={`${counted(short.length, 'reservation')} ${short.length === 1 ? 'needs' : 'need'} a table`}
      action={
        <Button size="sm" onClick={() => onEdit(first)}>
          Find a table
        </Button>
      }
    >
      Next: {first.customer_name}, {counted(first.party_size, 'guest')}, {dayInWords(first.business_date)} at{' '}
      {timeInWords(Date.parse(first.starts_at), rules)}.
    </Notice>
  );
}
