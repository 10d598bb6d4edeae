import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { dayInWords, timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { HOLDING_STATUSES } from '../../../domain/reservation/reservation.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { Badge } from '../../ui/badge.tsx';
import { counted } from '../../ui/report/words.ts';
import { useDayRules } from './day-rules.ts';
import { PartyDetails } from './party-details.tsx';
import { ReservationActions } from './reservation-actions.tsx';
import { STATUSES } from './statuses.ts';
import { tablesInWords } from './words.ts';

const LATE_AFTER_MS = 10 * 60_000;
const SOURCES = { staff: '', online: 'Online', walk_in: 'Walk-in' } as const;

interface ReservationRowProps {
  reservation: ReservationView;
  nowMs: number;
  showsDate: boolean;
  onEdit: () => void;
}

export function ReservationRow({ reservation, nowMs, showsDate, onEdit }: ReservationRowProps): ReactElement {
  const rules = useDayRules();
  const { status, customer_name, party_size, tables, needs_table, source } = reservation;
  const startMs = Date.parse(reservation.starts_at);
  const isLive = HOLDING_STATUSES.includes(status);
  const isLate = status === 'booked' && nowMs > startMs + LATE_AFTER_MS;
  return (
    <li className="grid grid-cols-[5rem_minmax(0,1fr)] items-center gap-x-3 gap-y-1 px-4 py-3 @lg:grid-cols-[6rem_minmax(0,1fr)_auto] sm:px-5">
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
          {needs_table && <Badge tone="warn">Needs a table</Badge>}
        </p>
        <PartyDetails party={reservation}>
          {[counted(party_size, 'guest'), tables.length > 0 && tablesInWords(tables), SOURCES[source]]
            .filter(Boolean)
            .join(' · ')}
        </PartyDetails>
      </div>
      <div className="@max-lg:col-start-2">
        <ReservationActions reservation={reservation} nowMs={nowMs} onEdit={onEdit} />
      </div>
    </li>
  );
}
