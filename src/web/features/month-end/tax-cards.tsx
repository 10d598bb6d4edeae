import type { ReactElement } from 'react';
import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import type { MonthEndView } from '../../../protocol/routes/month-end.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { FiguresTable } from './figures-table.tsx';

export function SummaryCard({ view }: { view: MonthEndView }): ReactElement {
  const { gstin, outlets, summary, currency, round_off, total } = view;
  const rows = summary.map(({ label, rate, value, tax }) => ({
    key: `${label} ${rate}`,
    label: rate > 0 ? `${label} at ${rate}%` : label,
    amounts: [value, tax, toMajor(minorOf(value) + minorOf(tax))],
  }));
  const names = outlets.map(({ name }) => name).join(', ');
  return (
    <Card flush title="Sales and tax" description={gstin ? `${gstin}: ${names}` : names}>
      <FiguresTable
        label="Sales and tax"
        headings={['Sales', 'Value', 'Tax', 'Total']}
        currency={currency}
        rows={
          round_off === 0 ? rows : [...rows, { key: 'round', label: 'Round-off', amounts: [null, null, round_off] }]
        }
        total={{ key: 'total', label: 'Billed, less credit notes', amounts: [null, null, total] }}
      />
    </Card>
  );
}

const FORMS = {
  gstr3b: ['GSTR-3B', 'GSTR-1’s tables are in the download, in the offline tool’s columns.'],
  cmp08: ['CMP-08', 'The tax is 5% of turnover, which the restaurant pays itself.'],
} as const;

export function ReturnCard({ view, form }: { view: MonthEndView; form: keyof typeof FORMS }): ReactElement | null {
  const [title, description] = FORMS[form];
  const rows = view[form]?.map(({ box, label, value, central_tax, state_tax }) => ({
    key: label,
    label: (
      <>
        <span className="font-semibold">{box}</span> {label}
      </>
    ),
    amounts: [value, central_tax, state_tax],
  }));
  if (!rows) return null;
  return (
    <Card flush title={title} description={description}>
      <FiguresTable
        label={title}
        headings={['Table', 'Value', 'Central', 'State/UT']}
        currency={view.currency}
        rows={rows}
      />
    </Card>
  );
}

export function NumbersCard({ view }: { view: MonthEndView }): ReactElement {
  return (
    <Card flush title="Invoice numbers" description="Credit notes begin with C. Staff meals take a number too.">
      <Table
        label="Invoice numbers"
        className="max-h-120 max-sm:**:text-xs max-sm:[&_:is(td,th)]:min-w-0! max-sm:[&_:is(td,th)]:px-1.5!"
      >
        <THead>
          <Tr>
            <Th>From</Th>
            <Th>To</Th>
            <Th numeric>Count</Th>
            <Th numeric>Missing</Th>
          </Tr>
        </THead>
        <TBody>
          {view.documents.map(({ first, last, count, missing }) => (
            <Tr key={first}>
              <Td>{first}</Td>
              <Td>{last}</Td>
              <Td numeric>{count}</Td>
              <Td numeric>{missing > 0 ? <Badge tone="warn">{missing}</Badge> : 0}</Td>
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
