import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { dayInWords, timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { HOLDING_STATUSES } from '../../../domain/reservation/reservation.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { Badge } from '../../ui/badge.tsx';
import { counted } from '../../ui/report/words.ts';
import { useDayRules } from './day-rules.ts';
import { ReservationActions } from './reservation-actions.tsx';
import { STATUSES } from './statuses.ts';

const LATE_AFTER_MS = 10 * 60_000;

interface ReservationRowProps {
  reservation: ReservationView;
  nowMs: number;
  showsDate: boolean;
  onEdit: () => void;
}

export function ReservationRow({ reservation, nowMs, showsDate, onEdit }: ReservationRowProps): ReactElement {
  const rules = useDayRules();
  const { status, customer_name, party_size, table_name, phone, note } = reservation;
  const startMs = Date.parse(reservation.starts_at);
  const isLive = HOLDING_STATUSES.includes(status);
  const isLate = status === 'booked' && nowMs > startMs + LATE_AFTER_MS;
  return (
    <li className="grid grid-cols-[5rem_minmax(0,1fr)] items-center gap-x-3 gap-y-1 px-4 py-3 sm:grid-cols-[6rem_minmax(0,1fr)_auto] sm:px-5">
      <p className={clsx('self-start', !isLive && 'text-muted')}>
        <span className="block font-display text-base font-semibold">{timeInWords(startMs, rules)}</span>{' '}
        <span className="block text-xs text-muted">
          {showsDate
            ? dayInWords(reservation.business_date)
            : `to ${timeInWords(Date.parse(reservation.ends_at), rules)}`}
        </span>
      </p>
      <div className="grid gap-0.5 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className={clsx('text-base font-semibold', !isLive && 'text-muted')}>{customer_name}</span>
          {isLate ? (
            <Badge tone="warn">Late</Badge>
          ) : (
            <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
          )}
          {isLive && table_name === null && <Badge tone="warn">No table</Badge>}
        </p>
        <p className="flex flex-wrap gap-x-4 text-muted">
          <span>
            {counted(party_size, 'guest')}
            {table_name !== null && ` · Table ${table_name}`}
          </span>{' '}
          <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className="underline underline-offset-3">
            {phone}
          </a>
        </p>
        {note && <p className="whitespace-pre-line">{note}</p>}
      </div>
      <div className="max-sm:col-start-2">
        <ReservationActions reservation={reservation} nowMs={nowMs} onEdit={onEdit} />
      </div>
    </li>
  );
}
