import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { InvoiceStatus } from '../../../domain/billing/invoice.ts';
import { listRestaurantInvoices } from '../../../protocol/routes/operator-billing.ts';
import type { BillingInvoiceView } from '../../../protocol/routes/subscriptions.ts';
import { useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import type { Tone } from '../../ui/tone.ts';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';

const TONES: Record<InvoiceStatus, Tone> = { paid: 'ok', pending: 'info', unpaid: 'danger', void: 'neutral' };

const COLUMNS: Column<BillingInvoiceView>[] = [
  { heading: 'Invoice', cell: ({ number, date }) => <TwoLines under={formatDate(date)}>{number}</TwoLines> },
  {
    heading: 'For',
    from: 'sm',
    cell: ({ description, paidWith, failure }) => <TwoLines under={paidWith ?? failure}>{description}</TwoLines>,
  },
  {
    heading: 'Amount',
    numeric: true,
    cell: ({ amount, currency, status, mode }) => (
      <span className="inline-flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        {mode !== 'live' && <Badge>Test mode</Badge>}
        <Badge tone={TONES[status]} className="capitalize">
          {status}
        </Badge>
        <Amount major={amount} currency={currency} className="min-w-20" />
      </span>
    ),
  },
];

export function InvoicesTable({ restaurantId }: { restaurantId: string }): ReactElement {
  return (
    <PagedTable
      label="Invoices"
      title="Invoices"
      pages={useList(listRestaurantInvoices, { params: { id: restaurantId } })}
      columns={COLUMNS}
      empty={<EmptyState icon={ReceiptText} tone="neutral" title="No invoices yet" />}
    />
  );
}
