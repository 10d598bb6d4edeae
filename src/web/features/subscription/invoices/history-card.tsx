import { ChevronLeft, ChevronRight, Download, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { InvoiceStatus } from '../../../../domain/billing/invoice.ts';
import { downloadInvoice } from '../../../../protocol/routes/billing-documents.ts';
import type { BillingInvoiceView } from '../../../../protocol/routes/subscriptions.ts';
import { api } from '../../../platform/session.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatDate } from '../../../ui/report/dates.ts';
import type { Tone } from '../../../ui/tone.ts';
import { LoadedPart } from '../loaded-part.tsx';
import { useDownload } from './use-download.ts';
import type { History } from './use-history.ts';

const STATUSES: Record<InvoiceStatus, { label: string; tone: Tone }> = {
  paid: { label: 'Paid', tone: 'ok' },
  unpaid: { label: 'Unpaid', tone: 'danger' },
  pending: { label: 'Pending', tone: 'warn' },
  void: { label: 'Void', tone: 'neutral' },
};

function InvoiceItem({ invoice }: { invoice: BillingInvoiceView }): ReactElement {
  const { id, number, date, description, amount, currency, status, paidWith } = invoice;
  const download = useDownload(() => api.open(downloadInvoice, { params: { id } }));
  return (
    <li className="flex items-center gap-3 py-3 pr-2 pl-4 sm:pr-3 sm:pl-5">
      <div className="min-w-0 grow">
        <p className="font-medium wrap-break-word">{description}</p>
        <p className="text-sm text-muted">{[formatDate(date), number, paidWith].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="flex shrink-0 items-end gap-x-3 gap-y-1 max-sm:flex-col sm:flex-row-reverse sm:items-center">
        <Amount major={amount} currency={currency} className="text-right font-semibold sm:min-w-24" />
        <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
      </div>
      <IconButton
        icon={Download}
        label={`Download ${number}`}
        busy={download.isPending}
        onClick={() => download.mutate()}
      />
    </li>
  );
}

function Pager({ page, pageNumber, newer, older }: History): ReactElement {
  return (
    <>
      <p role="status" className="mr-auto text-sm text-muted">
        Page {pageNumber}
      </p>
      <Button size="sm" icon={ChevronLeft} disabled={!newer} onClick={() => newer?.()}>
        Newer
      </Button>
      <Button size="sm" icon={ChevronRight} disabled={!older} busy={page.isPlaceholderData} onClick={() => older?.()}>
        Older
      </Button>
    </>
  );
}

export function HistoryCard({ history }: { history: History }): ReactElement {
  return (
    <Card flush title="Billing History" footer={(history.newer || history.older) && <Pager {...history} />}>
      <LoadedPart part={history.page} missing="No billing history available">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={ReceiptText}
              title="No invoices yet"
              description="The first comes with your first payment."
            />
          ) : (
            <ul aria-label="Invoices" className="divide-y">
              {items.map((invoice) => (
                <InvoiceItem key={invoice.id} invoice={invoice} />
              ))}
            </ul>
          )
        }
      </LoadedPart>
    </Card>
  );
}
