import { BookCheck, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { CHANNEL_LABELS } from '../../../domain/order/origin.ts';
import type { Permission } from '../../../domain/staff/permissions.ts';
import { type MonthEndView, saveMonthEndSettings } from '../../../protocol/routes/month-end.ts';
import { useCan } from '../../platform/office.ts';
import { pathAt } from '../../platform/outlet.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AgreementCard } from './agreement-card.tsx';
import { FiguresTable } from './figures-table.tsx';
import { LedgersDialog, OperatorsDialog } from './settings-dialogs.tsx';
import { NumbersCard, ReturnCard, SummaryCard } from './tax-cards.tsx';

/** Where a warning is put right. */
const REMEDIES: Record<string, { path: string; label: string; needs: Permission }> = {
  days_not_closed: { path: '/day-close', label: 'Open Day close', needs: 'reports.read' },
  open_reviews: { path: '/review', label: 'Open Review', needs: 'review.resolve' },
};

function Warning({ code, message, outlet_id }: MonthEndView['warnings'][number]): ReactElement {
  const remedy = REMEDIES[code];
  const mayGo = useCan(remedy?.needs ?? 'reports.read');
  return (
    <li>
      {message}{' '}
      {remedy && mayGo && outlet_id && (
        <Link className="font-semibold underline" reloadDocument to={pathAt(outlet_id, remedy.path)}>
          {remedy.label}
        </Link>
      )}
    </li>
  );
}

export function MonthCards({ view }: { view: MonthEndView }): ReactElement {
  const { warnings, ledgers, operators, documents, currency } = view;
  const [dialog, setDialog] = useState<'ledgers' | 'operators' | null>(null);
  const mayChange = useCan(saveMonthEndSettings.access);
  const opener = (which: typeof dialog, label: string): ReactElement | false =>
    mayChange && (
      <Button size="sm" icon={Pencil} onClick={() => setDialog(which)}>
        {label}
      </Button>
    );
  const isEmpty = documents.length === 0 && ledgers.length === 0 && view.summary.length === 0;
  const isGrave = warnings.some(({ code }) => code === 'outlets_unseen' || code === 'unexplained');
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone={isGrave ? 'danger' : 'warn'} title="Before you file">
          <ul className="grid list-disc gap-1 pl-4">
            {warnings.map((warning) => (
              <Warning key={`${warning.code} ${warning.outlet_id}`} {...warning} />
            ))}
          </ul>
        </Notice>
      )}
      {isEmpty ? (
        <Card>
          <EmptyState
            icon={BookCheck}
            title="Nothing was billed in this period"
            description="Choose another month. History imported from another till is in no return."
          />
        </Card>
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
          <div className="grid grid-cols-1 gap-4">
            <SummaryCard view={view} />
            <ReturnCard view={view} form="gstr3b" />
            <ReturnCard view={view} form="cmp08" />
            {operators.length > 0 && (
              <Card
                title="Platforms’ GSTINs"
                description="For table 14 of GSTR-1."
                actions={opener('operators', 'Enter GSTINs')}
              >
                <DescriptionList>
                  {operators.map(({ platform, gstin }) => (
                    <DescriptionRow key={platform} label={CHANNEL_LABELS[platform]}>
                      {gstin ?? 'Not entered'}
                    </DescriptionRow>
                  ))}
                </DescriptionList>
              </Card>
            )}
            {documents.length > 0 && <NumbersCard view={view} />}
          </div>
          <div className="grid grid-cols-1 gap-4">
            <AgreementCard view={view} />
            {ledgers.length > 0 && (
              <Card
                flush
                title="Ledgers"
                description="What the vouchers post to each."
                actions={opener('ledgers', 'Rename')}
              >
                <FiguresTable
                  label="Ledgers"
                  headings={['Ledger', 'Debit', 'Credit']}
                  currency={currency}
                  rows={ledgers.map(({ key, name, debit, credit }) => ({
                    key,
                    label: name,
                    amounts: [debit || null, credit || null],
                  }))}
                />
              </Card>
            )}
          </div>
        </div>
      )}
      {dialog === 'ledgers' && <LedgersDialog view={view} onClose={() => setDialog(null)} />}
      {dialog === 'operators' && <OperatorsDialog view={view} onClose={() => setDialog(null)} />}
    </>
  );
}
