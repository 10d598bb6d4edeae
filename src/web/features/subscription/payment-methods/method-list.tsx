import { CreditCard } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type PaymentMethod, removePaymentMethod } from '../../../../protocol/routes/payment-methods.ts';
import { useCan } from '../../../platform/office.ts';
import { RemoveDialog } from '../../../platform/remove-dialog.tsx';
import { api } from '../../../platform/session.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { MethodRow } from './method-row.tsx';
import { nameOf, removalWarning } from './words.ts';

export function MethodList({ methods, namesPlans }: { methods: PaymentMethod[]; namesPlans: boolean }): ReactElement {
  const canManage = useCan('billing.manage');
  const [removing, setRemoving] = useState<PaymentMethod | null>(null);
  return (
    <>
      {methods.length === 0 ? (
        <EmptyState
          icon={CreditCard}
          title="No payment methods yet"
          description={`${canManage ? 'Add a card' : 'An owner can add a card'} so that the subscription renews by itself.`}
          className="py-4!"
        />
      ) : (
        <ul aria-label="Saved payment methods" className="divide-y">
          {methods.map((method) => (
            <MethodRow key={method.id} method={method} namesPlans={namesPlans} onRemove={() => setRemoving(method)} />
          ))}
        </ul>
      )}
      {removing && (
        <RemoveDialog
          name={nameOf(removing)}
          description={removalWarning(removing, methods)}
          remove={() => api.call(removePaymentMethod, { params: { id: removing.id } })}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}
