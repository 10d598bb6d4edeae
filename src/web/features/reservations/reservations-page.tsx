import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { useSearch } from '../../platform/search.ts';
import { Button } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { useDayRules } from './day-rules.ts';
import { DayView } from './day-view.tsx';
import type { Opening } from './reservation-draft.ts';
import { ReservationDrawer } from './reservation-drawer.tsx';
import { RulesView } from './rules/rules-view.tsx';
import { WaitlistView } from './waitlist/waitlist-view.tsx';

const VIEWS = [
  { view: undefined, label: 'Day', to: '/reservations' },
  { view: 'waitlist', label: 'Waitlist', to: '/reservations/waitlist' },
  { view: 'settings', label: 'Hours and rules', to: '/reservations/settings' },
];

export function ReservationsPage(): ReactElement {
  const { view } = useParams();
  const [address, changeAddress] = useSearch();
  const [editing, setEditing] = useState<{ reservation: ReservationView | null; opening: Opening } | null>(null);
  const today = stampAt(Date.now(), useDayRules()).businessDate;
  const date = readDate(address.get('date')) ?? today;
  if (!VIEWS.some((one) => one.view === view)) return <Navigate replace to="/reservations" />;

  function showDay(day: string | undefined): void {
    setEditing(null);
    changeAddress({ date: day === today ? undefined : day });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Reservations"
        description="Who is coming, when, and where they will sit."
        actions={
          view === undefined && (
            <Button variant="primary" icon={Plus} onClick={() => setEditing({ reservation: null, opening: { date } })}>
              New reservation
            </Button>
          )
        }
      />
      <nav aria-label="Reservations" className={TAB_LIST_CLASS}>
        {VIEWS.map((one) => (
          <Link
            key={one.to}
            to={one.to}
            aria-current={one.view === view ? 'page' : undefined}
            className={tabClass(one.view === view)}
          >
            {one.label}
          </Link>
        ))}
      </nav>
      {view === 'waitlist' && <WaitlistView />}
      {view === 'settings' && <RulesView />}
      {view === undefined && (
        <DayView
          date={date}
          today={today}
          onDay={showDay}
          onEdit={(reservation) => setEditing({ reservation, opening: { date } })}
          onPick={(tableId, atMs) => setEditing({ reservation: null, opening: { date, tableId, atMs } })}
        />
      )}
      {editing && (
        <ReservationDrawer
          {...editing}
          onSaved={(saved) => showDay(saved.business_date)}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
