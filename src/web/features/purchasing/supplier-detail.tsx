import { Pencil, Plus, ReceiptText, Wallet } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { getSupplier, listDues, type SupplierView } from '../../../protocol/routes/suppliers.ts';
import { useCan } from '../../platform/office.ts';
import { useData, useList } from '../../platform/queries.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { DuesStats } from './dues-stats.tsx';
import { Go } from './heading.tsx';
import { OffersCard } from './offers-card.tsx';
import { dotted } from './parts.tsx';
import { PayDialog } from './pay-dialog.tsx';
import { StatementCard } from './statement-card.tsx';
import { SupplierDialog } from './supplier-dialog.tsx';
import { termsText } from './suppliers-view.tsx';

function Supplier({ supplier }: { supplier: SupplierView }): ReactElement {
  const { id, name, contact, phone, email, gstin, terms_days, note, archived } = supplier;
  const [canManage, canPay] = [useCan('purchasing.manage'), useCan('suppliers.pay')];
  const query = useList(listDues, { query: { supplier_id: id } }, { enabled: canPay });
  const dues = query.data?.[0];
  const [task, setTask] = useState<'edit' | 'pay' | null>(null);
  const close = (): void => setTask(null);
  return (
    <>
      <PageHeader
        eyebrow={<BackLink to="/purchasing/suppliers">Suppliers</BackLink>}
        title={name}
        description={
          <span className="wrap-anywhere">
            {phone && (
              <>
                <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className="link">
                  {phone}
                </a>
                {' · '}
              </>
            )}
            {dotted(archived && 'Archived', contact, email, gstin && `GSTIN ${gstin}`, termsText(terms_days), note)}
          </span>
        }
        actions={
          <>
            {dues && (
              <Button variant="primary" icon={Wallet} onClick={() => setTask('pay')}>
                Pay
              </Button>
            )}
            {canPay && (
              <Go to={`new-bill?supplier=${id}`} icon={ReceiptText}>
                Enter a bill
              </Go>
            )}
            {canManage && !archived && (
              <Go to={`draft?supplier=${id}`} icon={Plus}>
                New order
              </Go>
            )}
            {canManage && (
              <Button icon={Pencil} disabled={canPay && !dues} onClick={() => setTask('edit')}>
                Edit
              </Button>
            )}
          </>
        }
      />
      {canPay && (
        <Loaded query={query} skeleton={<Skeleton className="h-28" />}>
          {(all) => <DuesStats dues={all} />}
        </Loaded>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        {canPay && <StatementCard id={id} />}
        <OffersCard supplierId={id} />
      </div>
      {task === 'pay' && dues && <PayDialog dues={dues} onClose={close} />}
      {task === 'edit' && (
        <SupplierDialog supplier={supplier} openingBalance={dues?.opening_balance} onSaved={close} onClose={close} />
      )}
    </>
  );
}

export function SupplierDetail({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useData(getSupplier, { params: { id } })}>{(supplier) => <Supplier supplier={supplier} />}</Loaded>
  );
}
