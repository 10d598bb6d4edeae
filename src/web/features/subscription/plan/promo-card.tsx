import { Tag } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { applyPromoCode, type SubscriptionView } from '../../../../protocol/routes/subscriptions.ts';
import { useForm } from '../../../platform/form.ts';
import { useCan } from '../../../platform/office.ts';
import { useAction } from '../../../platform/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import { TextField } from '../../../ui/text-field.tsx';
import { toastDone } from '../toasts.ts';

function PromoForm(): ReactElement {
  const apply = useAction(applyPromoCode, {
    onSuccess: () => toastDone('Promo Code Applied', 'The discount starts with your next invoice'),
  });
  const form = useForm({ code: '' }, apply.error);

  function submit(event: FormEvent): void {
    event.preventDefault();
    apply.mutate({ body: form.values }, { onSuccess: () => form.set({ code: '' }) });
  }

  return (
    <form noValidate onSubmit={submit} className="grid max-w-md grid-cols-[minmax(0,1fr)_auto] items-start gap-2">
      <TextField
        hideLabel
        label="Promo code"
        placeholder="Enter a code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...form.text('code')}
      />
      <Button type="submit" busy={apply.isPending}>
        Apply
      </Button>
      <FormFailure error={apply.error} className="col-span-full" />
    </form>
  );
}

export function PromoCard({ subscription: { promo } }: { subscription: SubscriptionView }): ReactElement | null {
  const canManage = useCan('billing.manage');
  if (!promo && !canManage) return null;
  return (
    <Card title="Discount" description="A promo code comes off your next invoices.">
      <div className="grid grid-cols-1 gap-3">
        {promo && (
          <Notice tone="ok" icon={Tag} title={promo.code}>
            {promo.description}
            {promo.monthsLeft !== null && ` · ${counted(promo.monthsLeft, 'month')} left`}
          </Notice>
        )}
        {canManage && <PromoForm />}
      </div>
    </Card>
  );
}
