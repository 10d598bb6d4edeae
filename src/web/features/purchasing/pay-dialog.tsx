import { type ReactElement, useState } from 'react';
import { minorOf, toMinor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { PAYMENT_WAYS, type PaymentWay, WAY_NAMES } from '../../../domain/purchasing/documents.ts';
import { type DuesView, paySupplier } from '../../../protocol/routes/suppliers.ts';
import { amountText, readBody, useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { useToday } from '../../platform/today.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { useOnceHeaders } from './catalogue.ts';

export function PayDialog({ dues, onClose }: { dues: DuesView; onClose: () => void }): ReactElement {
  const currency = useSettings().currency_code;
  const [headers, today] = [useOnceHeaders(), useToday()];
  // As it was opened, so that trying again after a lost answer sends the very same request.
  const [{ id, name, balance }] = useState(dues);
  const first = {
    amount: balance > 0 ? amountText(balance) : '',
    method: 'bank' as PaymentWay,
    date: today,
    reference: '',
    advance: false,
  };
  const save = useChange(
    (draft: typeof first) => {
      const body = readBody(paySupplier.body, (read) => ({
        ...draft,
        amount: read.amount('amount', draft.amount),
        seen_balance: balance,
      }));
      return api.call(paySupplier, { params: { id }, body, headers });
    },
    {
      onSuccess: ({ amount }) => {
        toast.success(`${formatMoney(minorOf(amount), currency)} to ${name} recorded`);
        onClose();
      },
    },
  );
  const form = useForm(first, save.error);
  const ways = PAYMENT_WAYS.filter((way) => way !== 'upi' || currency === 'INR');
  return (
    <Dialog
      title={`Payment to ${name}`}
      description="This records money that you have paid. It sends none."
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Record payment" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-3">
        <MoneyField label="Amount paid" currency={currency} className="col-span-2" {...form.text('amount')} />
        {(toMinor(form.values.amount) ?? 0) > Math.max(0, minorOf(balance)) && (
          <Checkbox
            label="This is an advance"
            hint="It is more than is owed."
            className="col-span-2"
            {...form.toggle('advance')}
          />
        )}
        <SelectField
          label="Paid by"
          options={ways.map((value) => ({ value, label: WAY_NAMES[value] }))}
          {...form.text('method')}
        />
        <TextField label="Paid on" type="date" max={today} {...form.text('date')} />
        <TextField
          label="Reference (optional)"
          autoComplete="off"
          hint={
            form.values.method === 'cash' ? 'Cash from a till’s drawer must also be paid out at that till.' : undefined
          }
          className="col-span-2"
          {...form.text('reference')}
        />
        <FormFailure error={save.error} className="col-span-2" />
      </div>
    </Dialog>
  );
}
