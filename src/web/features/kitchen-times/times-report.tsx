import { Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { getKitchenTimes, type KitchenTimes } from '../../../protocol/routes/kitchen.ts';
import { useData } from '../../platform/queries.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatHour } from '../../ui/report/dates.ts';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { counted, formatCount } from '../../ui/report/words.ts';
import { Stat } from '../../ui/stat.tsx';
import { formatDuration } from './duration.ts';
import { TimesTable } from './times-table.tsx';

function Figures({ times }: { times: KitchenTimes }): ReactElement {
  const { tickets, untimed_tickets: untimed } = times;
  if (!tickets) {
    return (
      <Card>
        <EmptyState
          icon={Timer}
          title="No tickets were timed on these dates"
          description="A ticket is timed when it is bumped on the kitchen display. Choose other dates, or open the display in the kitchen."
        />
      </Card>
    );
  }
  return (
    <>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        <Stat label="Median" value={formatDuration(tickets.median_seconds)} hint="Half took this long or less" />
        <Stat
          label="90th percentile"
          value={formatDuration(tickets.p90_seconds)}
          hint="Nine in ten took this long or less"
        />
        <Stat
          label="Late"
          value={`${tickets.late_percent.toFixed(1)}%`}
          hint={`${counted(tickets.late, 'ticket')} turned red`}
        />
        <Stat
          label="Tickets timed"
          value={formatCount(tickets.count)}
          hint={untimed > 0 && `Leaves out ${formatCount(untimed)} not marked ready`}
        />
      </div>
      <TimesTable
        by="Station"
        description={`A ticket is late after its slowest dish's target. A dish with none has ${counted(times.late_minutes, 'minute')}.`}
        rows={times.by_station.map((row) => ({ ...row, name: row.station }))}
      />
      <TimesTable
        by="Hour"
        description="The hour in which the ticket was sent."
        rows={times.by_hour.map((row) => ({ ...row, name: formatHour(row.hour) }))}
      />
      <TimesTable
        by="Dish"
        description="The slowest first. Dishes that are bumped together share one time."
        rows={times.by_dish}
      />
    </>
  );
}

export function TimesReport({ range }: { range: { from: string; to: string } }): ReactElement {
  return (
    <Loaded query={useData(getKitchenTimes, { query: range })} skeleton={<ReportSkeleton />}>
      {(times) => <Figures times={times} />}
    </Loaded>
  );
}
