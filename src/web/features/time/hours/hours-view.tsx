import { useMutation } from '@tanstack/react-query';
import { Clock, Download, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { downloadAttendance, type EntryView, listEntries } from '../../../../protocol/routes/time.ts';
import { useCan } from '../../../platform/office.ts';
import { useList } from '../../../platform/queries.ts';
import { saveFile } from '../../../platform/save-file.ts';
import { api } from '../../../platform/session.ts';
import { useToday } from '../../../platform/today.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { DateRangeFields } from '../../../ui/report/date-range-fields.tsx';
import { readDate } from '../../../ui/report/dates.ts';
import { toast } from '../../../ui/toast.tsx';
import { useSeesEverybody } from '../outlook.ts';
import { PersonField } from '../person-field.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { EntryList } from './entry-list.tsx';
import { HoursTotals } from './hours-totals.tsx';

const ROWS_AT_A_TIME = 100;

function quickRanges(today: string): { label: string; from: string; to: string }[] {
  const firstOf = (date: string): string => `${date.slice(0, 8)}01`;
  const lastMonthsEnd = addDays(firstOf(today), -1);
  return [
    { label: 'Past 7 days', from: addDays(today, -6), to: today },
    { label: 'This month', from: firstOf(today), to: today },
    { label: 'Last month', from: firstOf(lastMonthsEnd), to: lastMonthsEnd },
  ];
}

function Entries({
  entries,
  onCorrect,
}: {
  entries: EntryView[];
  onCorrect: (entry: EntryView) => void;
}): ReactElement {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={Clock}
          title="No hours on these days"
          description="Hours appear here as soon as somebody clocks in at a till."
        />
      </Card>
    );
  }
  const more = entries.length > shown && (
    <Button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show earlier entries</Button>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[2fr_3fr]">
      <HoursTotals entries={entries} />
      <Card flush title="Entries" footer={more}>
        <EntryList entries={entries.slice(0, shown)} onCorrect={onCorrect} />
      </Card>
    </div>
  );
}

export function HoursView(): ReactElement {
  const today = useToday();
  const everybody = useSeesEverybody();
  const canManage = useCan('time.manage');
  const [search, setSearch] = useSearchParams();
  const [editing, setEditing] = useState<{ entry: EntryView | null } | null>(null);
  const person = (everybody && search.get('person')) || '';
  const range = { from: readDate(search.get('from')) ?? addDays(today, -6), to: readDate(search.get('to')) ?? today };
  const query = { ...range, ...(person && { staff_id: person }) };
  const isInOrder = range.from <= range.to;
  const entries = useList(listEntries, { query }, { enabled: isInOrder });
  const download = useMutation({
    mutationFn: async () => saveFile(await api.open(downloadAttendance, { query })),
    onError: (error) => toast.error(error.message),
  });
  const choose = (change: Record<string, string>): void =>
    setSearch({ ...range, person, ...change }, { replace: true });

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="grid grid-cols-2 gap-3 max-sm:w-full sm:flex">
          <DateRangeFields range={range} onChange={(end, date) => date && choose({ [end]: date })} />
          {everybody && (
            <PersonField
              nobody="Everybody"
              className="col-span-2 sm:w-48"
              value={person}
              onChange={({ target }) => choose({ person: target.value })}
            />
          )}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button icon={Download} busy={download.isPending} disabled={!isInOrder} onClick={() => download.mutate()}>
            Download CSV
          </Button>
          {canManage && (
            <Button variant="primary" icon={Plus} onClick={() => setEditing({ entry: null })}>
              Add a missed shift
            </Button>
          )}
        </div>
      </div>
      <div className="flex flex-wrap gap-2">
        {quickRanges(today).map(({ label, from, to }) => (
          <Chip
            key={label}
            size="sm"
            selected={from === range.from && to === range.to}
            onClick={() => choose({ from, to })}
          >
            {label}
          </Chip>
        ))}
      </div>
      {isInOrder && (
        <Loaded query={entries}>
          {(all) => <Entries entries={all} onCorrect={(entry) => setEditing({ entry })} />}
        </Loaded>
      )}
      {editing && <EntryDialog {...editing} suggested={{ staff_id: person }} onClose={() => setEditing(null)} />}
    </>
  );
}
