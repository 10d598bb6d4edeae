import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { getBookingRules } from '../../../protocol/routes/booking-rules.ts';
import { listReservations, type ReservationView } from '../../../protocol/routes/reservations.ts';
import { BehindNotice } from '../../platform/behind-notice.tsx';
import { useData, useList } from '../../platform/queries.ts';
import { Notice } from '../../ui/notice.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { DayPicker } from './day-picker.tsx';
import { NeedsTableNotice } from './needs-table-notice.tsx';
import { DayList, SearchResults } from './reservation-lists.tsx';
import { Timeline } from './timeline.tsx';
import { REFRESH_MS, useBookingNews } from './use-news.ts';

const LAYOUTS = [
  { value: 'list', label: 'List' },
  { value: 'timeline', label: 'Timeline' },
] as const;

interface DayProps {
  date: string;
  today: string;
  onEdit: (reservation: ReservationView) => void;
  onPick: (tableId: string, atMs: number) => void;
}

function Day({ date, today, onEdit, onPick }: DayProps): ReactElement {
  const query = useList(listReservations, { query: { date } }, { refetchInterval: REFRESH_MS });
  const rules = useData(getBookingRules);
  // Only a screen that is too narrow for both has to choose.
  const [layout, setLayout] = useState<'list' | 'timeline'>('list');
  const closure = rules.data?.closures.find(({ from, to }) => from <= date && date <= to);
  return (
    <>
      {closure && <Notice tone="warn">Closed on this day{closure.reason && `: ${closure.reason}`}</Notice>}
      <Segmented
        label="Show the day as"
        options={LAYOUTS}
        value={layout}
        onChange={setLayout}
        className="sm:justify-self-start xl:hidden"
      />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[23rem_minmax(0,1fr)]">
        <div className={clsx(layout !== 'list' && query.data && 'max-xl:hidden')}>
          <DayList query={query} date={date} isPast={date < today} onEdit={onEdit} />
        </div>
        <div className={clsx('xl:sticky xl:top-4', layout !== 'timeline' && 'max-xl:hidden')}>
          {query.data && !rules.isPending && (
            // Drawn afresh when it is shown, because a hidden one cannot scroll to the present.
            <Timeline
              key={layout}
              hours={rules.data?.hours ?? []}
              reservations={query.data}
              nowMs={query.dataUpdatedAt}
              {...{ date, onEdit, onPick }}
            />
          )}
        </div>
      </div>
    </>
  );
}

export function DayView({ onDay, ...day }: DayProps & { onDay: (date: string | undefined) => void }): ReactElement {
  const [search, setSearch] = useState('');
  const { isBehind } = useBookingNews();
  function showDay(date: string | undefined): void {
    setSearch('');
    onDay(date);
  }
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <DayPicker date={day.date} onChange={showDay} />
        <SearchInput
          label="Find by name or phone"
          maxLength={MENU_LIMITS.nameLength}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="w-full sm:w-64"
        />
      </div>
      {isBehind && <BehindNotice />}
      <NeedsTableNotice from={day.today} onEdit={day.onEdit} />
      {search.trim() ? <SearchResults search={search.trim()} from={day.today} onEdit={day.onEdit} /> : <Day {...day} />}
    </>
  );
}
