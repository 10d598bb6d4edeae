import { keepPreviousData } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { minorOf } from '../../../../domain/money/codec.ts';
import { CURRENCIES } from '../../../../domain/money/currency.ts';
import { type Comparison, compareOutlets, exportComparison } from '../../../../protocol/routes/outlet-comparison.ts';
import { DownloadButton } from '../../../platform/download-button.tsx';
import { useSettings } from '../../../platform/office.ts';
import { useData } from '../../../platform/queries.ts';
import { useSearch } from '../../../platform/search.ts';
import { api } from '../../../platform/session.ts';
import { Card } from '../../../ui/card.tsx';
import { ColumnChart } from '../../../ui/charts/column-chart.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { isBackwards } from '../../../ui/report/date-range-fields.tsx';
import { readDate } from '../../../ui/report/dates.ts';
import { lastSevenDays } from '../../../ui/report/presets.ts';
import { RangePicker } from '../../../ui/report/range-picker.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import { channelMeasures, type Measure, measuresOf, shareText } from './measures.ts';

type Group = Comparison['currencies'][number];

export function CompareView(): ReactElement {
  const today = useSettings().business_date;
  const [search, changeSearch] = useSearch();
  const usual = lastSevenDays(today);
  const range = { from: readDate(search.get('from')) ?? usual.from, to: readDate(search.get('to')) ?? usual.to };
  const query = useData(
    compareOutlets,
    { query: range },
    { enabled: !isBackwards(range), placeholderData: keepPreviousData },
  );
  const csv = <DownloadButton open={() => api.open(exportComparison, { query: range })}>Download CSV</DownloadButton>;
  return (
    <>
      <RangePicker range={range} today={today} onChange={(next) => changeSearch({ ...next })} />
      {!isBackwards(range) && (
        <Loaded query={query}>
          {({ currencies }) => (
            <>
              {currencies.length > 1 && (
                <Notice>Outlets are compared within each currency. Two currencies are never added.</Notice>
              )}
              {currencies.map((group, index) => (
                <Compared
                  key={group.currency}
                  group={group}
                  isNamed={currencies.length > 1}
                  actions={index === 0 ? csv : undefined}
                />
              ))}
              {currencies.length === 0 && (
                <EmptyState icon={ChartColumn} title="No sales in this period" description="Choose other dates." />
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

function Compared({
  group,
  isNamed,
  actions,
}: {
  group: Group;
  isNamed: boolean;
  actions: ReactElement | undefined;
}): ReactElement {
  const { currency, outlets, total } = group;
  const [search, changeSearch] = useSearch();
  const charted = measuresOf(total).filter(({ isCount }) => !isCount);
  const measure = charted.find(({ key }) => key === search.get('chart')) ?? charted[0];
  const suffix = isNamed ? `: ${CURRENCIES[currency].name}` : '';
  const channels = channelMeasures(total);
  return (
    <div
      className={
        outlets.length > 1 && outlets.length < 4
          ? 'grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]'
          : 'grid grid-cols-1 gap-4'
      }
    >
      <Card
        flush
        title={`Side by side${suffix}`}
        description="Net sales are after refunds and without tax. Costs are also shown as a share of them."
        actions={actions}
      >
        <Table label={`Outlets side by side${suffix}`}>
          <THead>
            <Tr>
              <Th className="sticky left-0 bg-canvas">Figure</Th>
              {outlets.map(({ id, name }) => (
                <Th key={id} numeric className="max-w-40 truncate">
                  {name}
                </Th>
              ))}
              {outlets.length > 1 && <Th numeric>Together</Th>}
            </Tr>
          </THead>
          <TBody>
            {measuresOf(total).map((one) => (
              <MeasureRow key={one.key} measure={one} group={group} />
            ))}
            {channels.length > 0 && (
              <Tr className="bg-canvas">
                <Th scope="colgroup" colSpan={outlets.length + 2} className="text-xs text-muted">
                  Sales by channel
                </Th>
              </Tr>
            )}
            {channels.map((one) => (
              <MeasureRow key={one.key} measure={one} group={group} />
            ))}
          </TBody>
        </Table>
      </Card>
      {measure && outlets.length > 1 && (
        <Card
          title={`${measure.label} by outlet`}
          actions={
            <SelectField
              label={`Figure in the chart${suffix}`}
              hideLabel
              size="sm"
              options={charted.map(({ key, label }) => ({ value: key, label }))}
              value={measure.key}
              onChange={({ target }) => changeSearch({ chart: target.value })}
            />
          }
        >
          <ColumnChart
            label={`${measure.label} by outlet${suffix}`}
            currency={currency}
            points={outlets.map((one) => ({
              name: one.name,
              tick: one.name,
              minor: minorOf(measure.of(one) ?? 0),
              detail: shareText(measure, one),
            }))}
          />
        </Card>
      )}
    </div>
  );
}

function MeasureRow({
  measure,
  group: { currency, outlets, total },
}: {
  measure: Measure;
  group: Group;
}): ReactElement {
  const columns = outlets.length > 1 ? [...outlets, { ...total, id: 'total' }] : outlets;
  return (
    <Tr>
      <Th scope="row" className="sticky left-0 bg-surface font-medium! sm:whitespace-nowrap">
        {measure.label}
      </Th>
      {columns.map((figures) => (
        <Td key={figures.id} numeric className={figures.id === 'total' ? 'py-1! font-semibold' : 'py-1!'}>
          {measure.isCount ? measure.of(figures) : <Amount major={measure.of(figures) ?? 0} currency={currency} />}
          <span className="block text-xs font-normal text-muted">{shareText(measure, figures)}</span>
        </Td>
      ))}
    </Tr>
  );
}
