import type { ReactElement } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { useSettings } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { Chip } from '../../ui/chip.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { DateRangeFields, isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatRange, readDate } from '../../ui/report/dates.ts';
import { TimesReport } from './times-report.tsx';

const PERIOD_DAYS = [1, 7, 30, 90];
const USUAL_DAYS = 7;

export function KitchenTimesPage(): ReactElement {
  const { business_date: today } = useSettings();
  const [search, changeSearch] = useSearch();
  const startOf = (days: number): string => addDays(today, 1 - days);
  const range = { from: readDate(search.get('from')) ?? startOf(USUAL_DAYS), to: readDate(search.get('to')) ?? today };

  return (
    <div className="grid gap-4">
      <PageHeader
        title="Kitchen times"
        description={`${formatRange(range.from, range.to)}. How long food took, from being sent to being marked ready.`}
      />
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <fieldset className="min-w-0">
          <legend className="mb-1.5 text-sm font-medium">Period</legend>
          <div className="flex flex-wrap gap-2">
            {PERIOD_DAYS.map((days) => (
              <Chip
                key={days}
                selected={range.from === startOf(days) && range.to === today}
                onClick={() => changeSearch({ from: startOf(days), to: today })}
              >
                {days === 1 ? 'Today' : `${days} days`}
              </Chip>
            ))}
          </div>
        </fieldset>
        <div className="grid grid-cols-2 gap-3 max-sm:w-full">
          <DateRangeFields range={range} onChange={(end, date) => date && changeSearch({ ...range, [end]: date })} />
        </div>
      </div>
      {!isBackwards(range) && <TimesReport range={range} />}
    </div>
  );
}
