import { CalendarClock, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { listReservations, type ReservationView } from '../../../protocol/routes/reservations.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { type Loadable, Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { ReservationRow } from './reservation-row.tsx';

type OnEdit = (reservation: ReservationView) => void;

interface RowsProps {
  query: Loadable<ReservationView[]> & { dataUpdatedAt: number };
  showsDate: boolean;
  empty: ReactElement;
  onEdit: OnEdit;
}

/** Each refresh also moves "now" on, and with it who is late and who may be seated. */
function Rows({ query, showsDate, empty, onEdit }: RowsProps): ReactElement {
  const nowMs = query.dataUpdatedAt || Date.now();
  return (
    <Loaded query={query} skeleton={<SkeletonRows className="p-5" />}>
      {(reservations) =>
        reservations.length === 0 ? (
          empty
        ) : (
          <ul aria-label="Reservations" className="@container divide-y">
            {reservations.map((one) => (
              <ReservationRow key={one.id} reservation={one} {...{ nowMs, showsDate }} onEdit={() => onEdit(one)} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function summaryOf(reservations: readonly ReservationView[]): string | undefined {
  const coming = reservations.filter(({ status }) => status !== 'cancelled' && status !== 'no_show');
  if (coming.length === 0) return undefined;
  const unplaced = coming.filter(({ needs_table }) => needs_table).length;
  const guests = sumBy(coming, ({ party_size }) => party_size);
  return [
    counted(coming.length, 'reservation'),
    counted(guests, 'guest'),
    unplaced > 0 && `${unplaced} without a table`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface DayListProps extends Pick<RowsProps, 'query' | 'onEdit'> {
  date: string;
  isPast: boolean;
}

export function DayList({ query, date, isPast, onEdit }: DayListProps): ReactElement {
  const empty = (
    <EmptyState
      icon={CalendarClock}
      title={isPast ? 'Nobody booked this day' : 'Nobody has booked yet'}
      description={!isPast && 'When a guest calls, choose New reservation to see which tables are free.'}
    />
  );
  return (
    <Card flush title={formatDate(date, 'long')} description={summaryOf(query.data ?? [])}>
      <Rows query={query} showsDate={false} empty={empty} onEdit={onEdit} />
    </Card>
  );
}

export function SearchResults({
  search,
  from,
  onEdit,
}: {
  search: string;
  from: string;
  onEdit: OnEdit;
}): ReactElement {
  const pages = usePages(listReservations, { search, from });
  const empty = <EmptyState icon={SearchX} title="No such reservation" description="Try part of the name or number." />;
  return (
    <Card flush title="Matches from today on">
      <Rows query={pages} showsDate empty={empty} onEdit={onEdit} />
      <ShowMore pages={pages}>Show later ones</ShowMore>
    </Card>
  );
}
