import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router';
import { isLeakKind, KIND_RULES, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { comparisonText } from '../../../domain/leakage/wording.ts';
import { isCurrency } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { ReportFormat } from '../../../domain/reports/catalogue.ts';
import {
  downloadLeakage,
  downloadLeakageEvidence,
  getLeakage,
  type LeakageView,
} from '../../../protocol/routes/leakage.ts';
import { DownloadMenu } from '../../platform/download-menu.tsx';
import { useSettings, useUser } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { CurrencySwitch } from '../../ui/report/currency-switch.tsx';
import { isBackwards } from '../../ui/report/date-range-fields.tsx';
import { formatRange, readDate } from '../../ui/report/dates.ts';
import { RangePicker } from '../../ui/report/range-picker.tsx';
import { ReportSkeleton } from '../../ui/report/report-skeleton.tsx';
import { counted } from '../../ui/report/words.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { EvidenceList } from './evidence-list.tsx';
import { EVERYBODY, figureText } from './figures.ts';
import { Overview } from './overview.tsx';

/** A week is seldom enough to tell a habit from chance. */
const USUAL_DAYS = 30;

function FigureNotice({
  report,
  kind,
  staffId,
}: {
  report: LeakageView;
  kind: LeakKind;
  staffId: string | undefined;
}): ReactElement | null {
  const own = report.people.find((person) => person.staff_id === staffId)?.figures[kind];
  const figure = staffId === undefined ? report.totals[kind] : own;
  if (!figure?.count) return null;
  const amount = KIND_RULES[kind].measure === 'amount' ? `, for ${figureText(kind, figure, report.currency)}` : '';
  return (
    <Notice tone={own?.stands_out ? 'warn' : 'info'}>
      {counted(figure.count, 'time')}
      {amount}. {own && comparisonText(kind, own)}
    </Notice>
  );
}

export function LeakagePage(): ReactElement {
  const { business_date: today, outlet_id: here } = useSettings();
  const { outlets } = useUser();
  const { view, id } = useParams();
  const location = useLocation();
  const [search, changeSearch] = useSearch();
  const range = {
    from: readDate(search.get('from')) ?? addDays(today, 1 - USUAL_DAYS),
    to: readDate(search.get('to')) ?? today,
  };
  const places = [
    ...outlets.map(({ id: value, name: label }) => ({ value, label })),
    { value: 'all', label: 'All outlets' },
  ];
  const place = places.find(({ value }) => value === search.get('outlets'))?.value ?? here;
  const currency = search.get('currency');
  const query = { ...range, outlet_ids: place, ...(isCurrency(currency) && { currency }) };
  const enabled = !isBackwards(range);
  const report = useData(getLeakage, { query }, { enabled });

  const staffId = id === EVERYBODY ? undefined : id;
  const behind = isLeakKind(view) && { ...query, kind: view, ...(staffId && { staff_id: staffId }) };
  const whose = report.data?.people.find((person) => person.staff_id === staffId)?.staff_name;
  const open = (format: ReportFormat): Promise<Response> =>
    behind
      ? api.open(downloadLeakageEvidence, { query: { ...behind, format } })
      : api.open(downloadLeakage, { query: { ...query, format } });
  const actions = (
    <>
      {outlets.length > 1 && (
        <SelectField
          label="Outlets to show"
          hideLabel
          value={place}
          onChange={(event) => changeSearch({ outlets: event.target.value, currency: undefined })}
          options={places}
        />
      )}
      {Boolean(report.data?.people.length) && <DownloadMenu open={open} />}
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        eyebrow={behind && <BackLink to={`/leakage${location.search}`}>Leakage</BackLink>}
        title={behind ? [KIND_RULES[behind.kind].label, whose].filter(Boolean).join(': ') : 'Leakage'}
        description={`${formatRange(range.from, range.to)}.`}
        actions={actions}
      />
      <RangePicker range={range} today={today} onChange={(next) => changeSearch({ ...next })} />
      {report.data && <CurrencySwitch summary={report.data} onChange={(next) => changeSearch({ currency: next })} />}
      {behind && report.data && <FigureNotice report={report.data} kind={behind.kind} staffId={staffId} />}
      {enabled && behind && <EvidenceList query={behind} />}
      {enabled && !behind && (
        <Loaded query={report} skeleton={<ReportSkeleton />}>
          {(data) => <Overview report={data} />}
        </Loaded>
      )}
    </div>
  );
}
