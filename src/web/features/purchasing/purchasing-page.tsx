import { Lock, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { PERMISSIONS, type Permission } from '../../../domain/staff/permissions.ts';
import { useUser } from '../../platform/office.ts';
import { buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { BillDetail } from './bill-detail.tsx';
import { NewBill } from './bill-form.tsx';
import { BillsView } from './bills-view.tsx';
import { DeliveriesView } from './deliveries-view.tsx';
import { DeliveryDetail } from './delivery-detail.tsx';
import { OrderDetail } from './order-detail.tsx';
import { OrderPage } from './order-form.tsx';
import { OrdersView } from './orders-view.tsx';
import { PricesView } from './prices-view.tsx';
import { CorrectPage, ReceivePage } from './receive-page.tsx';
import { SuggestionView } from './suggestion-view.tsx';
import { SupplierDetail } from './supplier-detail.tsx';
import { SuppliersView } from './suppliers-view.tsx';

const NEEDS: Record<string, Permission> = {
  receive: 'stock.record',
  correct: 'stock.record',
  draft: 'purchasing.manage',
  bills: 'suppliers.pay',
  'new-bill': 'suppliers.pay',
};

function screenOf(view: string, id: string | undefined): ReactElement | null {
  switch (view) {
    case 'deliveries':
      return id ? <DeliveryDetail id={id} /> : <DeliveriesView />;
    case 'receive':
      return <ReceivePage orderId={id} />;
    case 'correct':
      return id ? <CorrectPage id={id} /> : null;
    case 'to-buy':
      return <SuggestionView />;
    case 'orders':
      return id ? <OrderDetail id={id} /> : <OrdersView />;
    case 'draft':
      return <OrderPage id={id} />;
    case 'suppliers':
      return id ? <SupplierDetail id={id} /> : <SuppliersView />;
    case 'bills':
      return id ? <BillDetail id={id} /> : <BillsView />;
    case 'new-bill':
      return <NewBill />;
    case 'prices':
      return <PricesView itemId={id} />;
    default:
      return null;
  }
}

export function PurchasingPage(): ReactElement {
  const params = useParams();
  // One segment may arrive under either name.
  const [view = 'deliveries', id] = [params.view, params.id].filter((part) => part !== undefined);
  const needed = Object.hasOwn(NEEDS, view) ? NEEDS[view] : undefined;
  const { permissions } = useUser();
  const back = (
    <Link to="/purchasing" className={buttonClass({})}>
      Back to purchasing
    </Link>
  );
  if (needed && !permissions.includes(needed)) {
    return (
      <EmptyState
        icon={Lock}
        title="This is not part of your role"
        description={`You may not ${PERMISSIONS[needed].does}.`}
        action={back}
      />
    );
  }
  return (
    <div key={id} className="grid grid-cols-1 gap-4">
      {screenOf(view, id) ?? <EmptyState icon={SearchX} title="There is no such page" action={back} />}
    </div>
  );
}
