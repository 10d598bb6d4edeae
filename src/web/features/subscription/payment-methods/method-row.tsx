import { clsx } from 'clsx';
import { CreditCard } from 'lucide-react';
import { type ReactElement, useId, useRef } from 'react';
import { type PaymentMethod, setDefaultPaymentMethod } from '../../../../protocol/routes/payment-methods.ts';
import { useCan } from '../../../platform/office.ts';
import { useAction } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { expiryOf, nameOf, PLANS_PAID_BY } from './words.ts';

interface MethodRowProps {
  method: PaymentMethod;
  /** With two gateways, each has its own default. */
  namesPlans: boolean;
  onRemove: () => void;
}

export function MethodRow({ method, namesPlans, onRemove }: MethodRowProps): ReactElement {
  const nameId = useId();
  const row = useRef<HTMLLIElement>(null);
  const canManage = useCan('billing.manage');
  const setDefault = useAction(setDefaultPaymentMethod, {
    onSuccess: () => {
      toast.success(`${nameOf(method)} is now the default`);
      // The button that was pressed has gone.
      row.current?.focus();
    },
    onError: ({ message }) => toast.error('Error', { description: message }),
  });
  const details = [expiryOf(method), method.holderName, namesPlans && PLANS_PAID_BY[method.gateway]];

  return (
    <li
      ref={row}
      tabIndex={-1}
      className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 outline-none first:pt-0 last:pb-0"
    >
      <div className="flex min-w-0 grow basis-56 items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-control bg-sunken text-muted">
          <CreditCard aria-hidden className="size-5" />
        </span>
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium">
            <span id={nameId}>{nameOf(method)}</span>
            {method.isDefault && <Badge tone="ok">Default</Badge>}
          </p>
          <p className={clsx('text-sm wrap-anywhere', method.isExpired ? 'text-danger' : 'text-muted')}>
            {details.filter(Boolean).join(' · ')}
          </p>
        </div>
      </div>
      {canManage && (
        <div className="ml-auto flex gap-2">
          {!method.isDefault && (
            <Button
              size="sm"
              aria-describedby={nameId}
              busy={setDefault.isPending}
              onClick={() => setDefault.mutate({ params: { id: method.id } })}
            >
              Set as Default
            </Button>
          )}
          <Button size="sm" variant="ghost" aria-describedby={nameId} onClick={onRemove}>
            Remove
          </Button>
        </div>
      )}
    </li>
  );
}
