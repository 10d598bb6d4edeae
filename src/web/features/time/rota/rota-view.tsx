import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { datesIn } from '../../../../domain/time/leave.ts';
import { getRota, type ShiftView } from '../../../../protocol/routes/rota.ts';
import { useCan } from '../../../platform/office.ts';
import { useData } from '../../../platform/queries.ts';
import { useToday } from '../../../platform/today.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatRange, readDate } from '../../../ui/report/dates.ts';
import { counted, mondayOf, useSeesEverybody } from '../outlook.ts';
import { DayList, OwnWeek } from './day-list.tsx';
import { type Planner, plannedTime, type WeekProps } from './rota-cell.tsx';
import { ShiftDialog } from './shift-dialog.tsx';
import { draftOf, newDraft, type ShiftDraft, usualAmong } from './shift-draft.ts';
import { WeekActions } from './week-actions.tsx';
import { WeekNotices } from './week-notices.tsx';
import { WeekTable } from './week-table.tsx';

function Week(props: WeekProps): ReactElement {
  const everybody = useSeesEverybody();
  const { shifts, cost } = props.rota;
  const empty = props.planner
    ? 'Nothing is planned. Add a shift with +, or copy last week.'
    : 'Nothing is planned yet.';
  const clashing = shifts.filter(({ clashes }) => clashes.length > 0).length;
  const summary = (
    <>
      {counted(shifts.length, 'shift')}, {plannedTime(shifts)}
      {cost && (
        <>
          , costing <Amount major={cost.total} currency={cost.currency} />
        </>
      )}{' '}
      {clashing > 0 && <Badge tone="danger">{clashing} with a clash</Badge>}
    </>
  );
  return (
    <Card flush className={everybody ? undefined : 'max-w-xl'}>
      <p className="border-b px-4 py-3 font-medium sm:px-5">{shifts.length === 0 ? empty : summary}</p>
      {everybody ? (
        <>
          <div className="max-lg:hidden">
            <WeekTable {...props} />
          </div>
          <div className="lg:hidden">
            <DayList {...props} />
          </div>
        </>
      ) : (
        <OwnWeek {...props} />
      )}
    </Card>
  );
}

export function RotaView(): ReactElement {
  const thisWeek = mondayOf(useToday());
  const canManage = useCan('time.manage');
  const [search, setSearch] = useSearchParams();
  const [editing, setEditing] = useState<{ shift: ShiftView | null; draft: ShiftDraft } | null>(null);
  const from = mondayOf(readDate(search.get('week')) ?? thisWeek);
  const week = { from, to: addDays(from, 6) };
  const dates = datesIn(week);
  const query = useData(getRota, { query: week });
  const before = useData(
    getRota,
    { query: { from: addDays(from, -7), to: addDays(from, -1) } },
    { enabled: canManage },
  );
  const known = [before, query].flatMap(({ data }) => data?.shifts ?? []);
  const go = (monday: string): void => setSearch({ week: monday }, { replace: true });
  const planner: Planner = {
    add: (staffId, date) => setEditing({ shift: null, draft: newDraft(staffId, date, known) }),
    open: (shift) => setEditing({ shift, draft: draftOf(shift) }),
  };

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="flex flex-wrap items-center gap-2">
          <IconButton
            variant="secondary"
            label="Week before"
            icon={ChevronLeft}
            onClick={() => go(addDays(from, -7))}
          />
          <IconButton variant="secondary" label="Week after" icon={ChevronRight} onClick={() => go(addDays(from, 7))} />
          <h2 aria-live="polite" className="px-1 text-lg">
            {formatRange(week.from, week.to)}
          </h2>
          {from !== thisWeek && (
            <Button variant="ghost" size="sm" onClick={() => go(thisWeek)}>
              This week
            </Button>
          )}
        </div>
        {canManage && <WeekActions week={week} shifts={query.data?.shifts ?? []} />}
      </div>
      <Loaded query={query}>
        {(rota) => (
          <>
            <Week rota={rota} dates={dates} planner={canManage ? planner : null} />
            <WeekNotices rota={rota} />
          </>
        )}
      </Loaded>
      {editing && <ShiftDialog {...editing} week={dates} usual={usualAmong(known)} onClose={() => setEditing(null)} />}
    </>
  );
}
