import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { listCounts } from '../../../protocol/routes/counts.ts';
import { useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useSearch } from '../../platform/search.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { RangePicker } from '../../ui/report/range-picker.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { UsageReport } from './usage-report.tsx';
import { useRange } from './use-range.ts';

const SPANS = [
  { value: 'dates', label: 'Between dates' },
  { value: 'counts', label: 'Between counts' },
] as const;

function BetweenDates(): ReactElement {
  const period = useRange();
  return (
    <>
      <RangePicker {...period} />
      {period.range.from <= period.range.to && <UsageReport period={period.range} />}
    </>
  );
}

function BetweenCounts(): ReactElement {
  const { time_zone: zone } = useSettings();
  const [search, changeSearch] = useSearch();
  const pages = usePages(listCounts, { status: 'approved' });
  return (
    <Loaded query={pages}>
      {(counts) => {
        const [latest, ...earlier] = counts;
        // The last count of the same shelves is the one to compare with.
        const before = earlier.find(({ name }) => name === latest?.name) ?? earlier[0];
        if (!latest || !before) {
          return (
            <Card>
              <EmptyState icon={ClipboardList} title="This needs two approved counts" />
            </Card>
          );
        }
        const period = {
          from_count: search.get('from_count') ?? before.id,
          to_count: search.get('to_count') ?? latest.id,
        };
        const options = counts.map(({ id, name, started_at }) => ({
          value: id,
          label: `${formatInstant(started_at, zone)}, ${name}`,
        }));
        return (
          <>
            <div className="flex flex-wrap items-end gap-3">
              {(['from_count', 'to_count'] as const).map((end) => (
                <SelectField
                  key={end}
                  label={end === 'from_count' ? 'From count' : 'To count'}
                  className="w-full sm:w-80"
                  options={options}
                  value={period[end]}
                  onChange={({ target }) => changeSearch({ [end]: target.value })}
                />
              ))}
              {pages.hasNextPage && (
                <Button busy={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
                  List earlier counts
                </Button>
              )}
            </div>
            <UsageReport period={period} />
          </>
        );
      }}
    </Loaded>
  );
}

export function UsageTab(): ReactElement {
  const [search, changeSearch] = useSearch();
  const span = search.get('between') === 'counts' ? 'counts' : 'dates';
  return (
    <>
      <Segmented
        label="Compare"
        options={SPANS}
        value={span}
        onChange={(between) => changeSearch({ between })}
        className="sm:justify-self-start"
      />
      {span === 'counts' ? <BetweenCounts /> : <BetweenDates />}
    </>
  );
}
