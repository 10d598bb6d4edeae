import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { ReservationView } from '../../../protocol/routes/reservations.ts';
import { useSearch } from '../../platform/search.ts';
import { Button } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { DayPicker } from './day-picker.tsx';
import { useDayRules } from './day-rules.ts';
import { ReservationDrawer } from './reservation-drawer.tsx';
import { DayList, SearchResults } from './reservation-lists.tsx';

export function ReservationsPage(): ReactElement {
  const [address, changeAddress] = useSearch();
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<ReservationView | 'new' | null>(null);
  const today = stampAt(Date.now(), useDayRules()).businessDate;
  const date = readDate(address.get('date')) ?? today;

  function showDay(day: string | undefined): void {
    setSearch('');
    setEditing(null);
    changeAddress({ date: day === today ? undefined : day });
  }

  return (
    <div className="grid gap-4">
      <PageHeader
        title="Reservations"
        description="Who is coming, when, and where they will sit."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setEditing('new')}>
            New reservation
          </Button>
        }
      />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <DayPicker date={date} onChange={showDay} />
        <SearchInput
          label="Find by name or phone"
          maxLength={MENU_LIMITS.nameLength}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="w-full sm:w-64"
        />
      </div>
      {search.trim() ? (
        <SearchResults search={search.trim()} from={today} onEdit={setEditing} />
      ) : (
        <DayList date={date} isPast={date < today} onEdit={setEditing} />
      )}
      {editing && (
        <ReservationDrawer
          reservation={editing === 'new' ? null : editing}
          date={date}
          onSaved={(saved) => showDay(saved.business_date)}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
