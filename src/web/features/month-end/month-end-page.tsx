import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { CURRENCY_CODES } from '../../../domain/money/currency.ts';
import { addMonths, periodOf, type Span } from '../../../domain/month-end/period.ts';
import { downloadMonthEnd, getMonthEnd, MONTH_PATTERN, NO_GSTIN } from '../../../protocol/routes/month-end.ts';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { saveFile } from '../../platform/save-file.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Chip } from '../../ui/chip.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate, formatRange } from '../../ui/report/dates.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { MonthCards } from './month-cards.tsx';

/** As long as GST's records must be kept, and the year of their annual return. */
const MONTHS_OFFERED = 96;
/** Reading a busy month takes seconds, so it is not done again on each return to the tab. */
const FRESH_MS = 60_000;

const SPAN_OPTIONS: { value: Span; label: string }[] = [
  { value: 'month', label: 'Month' },
  { value: 'quarter', label: 'Quarter' },
];

export function MonthEndPage(): ReactElement {
  const thisMonth = useSettings().business_date.slice(0, 7);
  const lastMonth = addMonths(thisMonth, -1);
  const [search, changeSearch] = useSearch();
  const month = MONTH_PATTERN.exec(search.get('month') ?? '')?.[0] ?? lastMonth;
  const span: Span = search.get('span') === 'quarter' ? 'quarter' : 'month';
  const gstin = search.get('gstin') ?? undefined;
  const currency = CURRENCY_CODES.find((code) => code === search.get('currency'));
  const query = { month, span, gstin, currency };
  const figures = useData(getMonthEnd, { query }, { staleTime: FRESH_MS });
  const download = useMutation({
    mutationFn: async () => saveFile(await api.open(downloadMonthEnd, { query })),
    onError: ({ message }) => toast.error(message),
  });
  const { from, to } = periodOf(month, span);
  const months = new Set([...Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(thisMonth, -back)), month]);
  const chooseMonth = (next: string): void => changeSearch({ month: next, gstin: undefined, currency: undefined });

  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Month end"
        description={`Tax returns, statements, attendance and Tally vouchers for ${formatRange(from, to)}, in one zip.`}
        actions={
          <Button variant="primary" icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
            Download everything
          </Button>
        }
      />
      <div className="flex flex-wrap items-center gap-2">
        <Chip selected={month === lastMonth} onClick={() => chooseMonth(lastMonth)}>
          Last month
        </Chip>
        <Chip selected={month === thisMonth} onClick={() => chooseMonth(thisMonth)}>
          This month
        </Chip>
        <SelectField
          label="Another month"
          hideLabel
          value={month}
          options={[...months].map((value) => ({ value, label: formatDate(`${value}-01`, 'month') }))}
          onChange={({ target }) => chooseMonth(target.value)}
        />
        <Segmented
          label="Filed by"
          value={span}
          options={SPAN_OPTIONS}
          onChange={(next) => changeSearch({ span: next })}
        />
        {figures.data?.other_gstins.map((other) => (
          <Button key={other} onClick={() => changeSearch({ gstin: other ?? NO_GSTIN })}>
            {other ? `Show ${other}` : 'Show bills with no GSTIN'}
          </Button>
        ))}
        {figures.data?.other_currencies.map((other) => (
          <Button key={other} onClick={() => changeSearch({ currency: other })}>
            Show {other}
          </Button>
        ))}
      </div>
      <Loaded query={figures}>{(view) => <MonthCards view={view} />}</Loaded>
    </div>
  );
}
