import type { ReactElement } from 'react';
import type { z } from 'zod';
import type { BillingCurrency } from '../../../domain/billing/plans.ts';
import { createPromoCode } from '../../../protocol/routes/operator-billing.ts';
import { type Reader, readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';

const DISCOUNTS = [
  { value: '', label: 'A percentage' },
  { value: 'INR', label: 'An amount in rupees' },
  { value: 'USD', label: 'An amount in dollars' },
];

const BLANK = {
  code: '',
  currency: '' as BillingCurrency | '',
  percentOff: '',
  amountOff: '',
  durationMonths: '1',
  maxRedemptions: '',
  expiresAt: '',
};
type Draft = typeof BLANK;

function bodyOf(draft: Draft, read: Reader): z.input<typeof createPromoCode.body> {
  const { code, currency, expiresAt } = draft;
  const countOrNone = (name: 'durationMonths' | 'maxRedemptions'): number | null =>
    draft[name].trim() ? read.whole(name, draft[name]) : null;
  const lastDay = readDate(expiresAt);
  if (expiresAt && !lastDay) read.refuse('expiresAt', 'Enter a date');
  return {
    code,
    ...(currency
      ? { currency, amountOff: read.amount('amountOff', draft.amountOff) }
      : { percentOff: read.percent('percentOff', draft.percentOff) }),
    durationMonths: countOrNone('durationMonths'),
    maxRedemptions: countOrNone('maxRedemptions'),
    // With no offset, this is the end of the day on the operator's own clock.
    expiresAt: lastDay && new Date(`${lastDay}T23:59:59.999`).toISOString(),
  };
}

export function PromoCodeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const creation = useChange(
    (draft: Draft) =>
      api.call(createPromoCode, { body: readBody(createPromoCode.body, (read) => bodyOf(draft, read)) }),
    {
      onSuccess: ({ code, description }) => {
        toast.success(`${code} gives ${description}`);
        onClose();
      },
    },
  );
  const form = useForm(BLANK, creation.error);
  const { currency } = form.values;
  return (
    <Dialog
      title="New promo code"
      description="A code cannot be changed once it is made, only disabled."
      onClose={onClose}
      onSubmit={() => creation.mutate(form.values)}
      footer={<FormButtons submitLabel="Make code" busy={creation.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Code" autoCapitalize="characters" autoComplete="off" {...form.text('code')} />
        <TextField label="Last day to redeem" type="date" hint="Empty for no end" {...form.text('expiresAt')} />
        <SelectField label="Discount" options={DISCOUNTS} {...form.text('currency')} />
        {currency ? (
          <MoneyField label="Off each month" currency={currency} {...form.text('amountOff')} />
        ) : (
          <TextField label="Per cent off" inputMode="decimal" {...form.text('percentOff')} />
        )}
        <TextField label="Months it lasts" inputMode="numeric" hint="Empty for ever" {...form.text('durationMonths')} />
        <TextField
          label="Most redemptions"
          inputMode="numeric"
          hint="Empty for no limit"
          {...form.text('maxRedemptions')}
        />
        <FormFailure error={creation.error} className="col-span-full" />
      </div>
    </Dialog>
  );
}
