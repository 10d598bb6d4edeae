import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { type MonthEndView, RECONCILING_STEPS } from '../../../protocol/routes/month-end.ts';
import { pathAt } from '../../platform/outlet.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { type FiguresRow, FiguresTable } from './figures-table.tsx';

type Reconciliation = MonthEndView['reconciliation'];

function billRow(
  { number, outlet_id, order_id, date, time, total, tax }: Reconciliation['opening_cut_off'][number],
  sign: number,
): FiguresRow {
  const name = order_id ? (
    <Link className="link" reloadDocument to={pathAt(outlet_id, `/orders/${order_id}`)}>
      {number}
    </Link>
  ) : (
    number
  );
  return {
    key: `${number} ${order_id}`,
    label: (
      <span className="block pl-4 text-muted">
        {name}, {formatDate(date, 'short')} {time}
      </span>
    ),
    amounts: [sign * total + 0, sign * tax + 0],
  };
}

export function AgreementCard({ view: { reconciliation, currency } }: { view: MonthEndView }): ReactElement {
  const rows = reconciliation.steps.flatMap(({ step, total, tax }): FiguresRow[] => {
    const isCutOff = step === 'opening_cut_off' || step === 'closing_cut_off';
    const bills = isCutOff
      ? reconciliation[step].map((bill) => billRow(bill, step === 'opening_cut_off' ? 1 : -1))
      : [];
    const isShown = total !== 0 || tax !== 0 || bills.length > 0 || step === 'closed' || step === 'documents';
    return isShown ? [{ key: step, label: RECONCILING_STEPS[step], amounts: [total, tax] }, ...bills] : [];
  });
  const agrees = rows.every(({ key }) => key !== 'unexplained');
  return (
    <Card
      flush
      title="Against the day closes"
      description="A return goes by the date on each bill."
      actions={<Badge tone={agrees ? 'ok' : 'danger'}>{agrees ? 'Agrees' : 'Differs'}</Badge>}
    >
      <FiguresTable
        label="Against the day closes"
        headings={['Step', 'Total', 'Tax in it']}
        currency={currency}
        rows={rows.slice(0, -1)}
        total={rows.at(-1)}
      />
    </Card>
  );
}
