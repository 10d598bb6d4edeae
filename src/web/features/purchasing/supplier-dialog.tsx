import { type ReactElement, useState } from 'react';
import { createSupplier, type SupplierView, updateSupplier } from '../../../protocol/routes/suppliers.ts';
import { amountText, readBody, useForm } from '../../platform/form.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';

interface SupplierDialogProps {
  /** Without one, it adds one. */
  supplier?: SupplierView;
  openingBalance?: number;
  onSaved: (supplier: SupplierView) => void;
  onClose: () => void;
}

export function SupplierDialog({ supplier, openingBalance = 0, onSaved, onClose }: SupplierDialogProps): ReactElement {
  const [currency, canPay] = [useSettings().currency_code, useCan('suppliers.pay')];
  const [first] = useState(() => {
    const {
      name = '',
      contact = '',
      phone = '',
      email,
      gstin,
      address = '',
      note = '',
      terms_days = 0,
      archived = false,
    } = supplier ?? {};
    const opening = { opening_balance: openingBalance ? amountText(openingBalance) : '', opening_date: '' };
    return {
      name,
      contact,
      phone,
      email: email ?? '',
      gstin: gstin ?? '',
      address,
      note,
      terms_days: String(terms_days),
      archived,
      ...opening,
    };
  });
  const save = useChange(
    ({ archived, ...draft }: typeof first) => {
      const body = readBody(createSupplier.body, (read) => ({
        ...draft,
        email: draft.email.trim() || null,
        gstin: draft.gstin.trim() || null,
        terms_days: read.whole('terms_days', draft.terms_days.trim() || '0'),
        opening_balance:
          draft.opening_balance === first.opening_balance
            ? undefined
            : read.amount('opening_balance', draft.opening_balance.trim() || '0'),
        opening_date: draft.opening_date || undefined,
      }));
      return supplier
        ? api.call(updateSupplier, { params: { id: supplier.id }, body: { ...body, archived } })
        : api.call(createSupplier, { body });
    },
    { onSuccess: onSaved },
  );
  const form = useForm(first, save.error);
  return (
    <Dialog
      title={supplier ? `Edit ${supplier.name}` : 'Add a supplier'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save supplier" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Name"
          hint="Only this is needed."
          autoComplete="off"
          className="sm:col-span-2"
          {...form.text('name')}
        />
        <TextField label="Contact person" autoComplete="off" {...form.text('contact')} />
        <TextField label="Phone" type="tel" autoComplete="off" {...form.text('phone')} />
        <TextField
          label="Email"
          hint="Orders are sent here."
          inputMode="email"
          autoComplete="off"
          {...form.text('email')}
        />
        <TextField
          label="Days to pay"
          hint="0 if it is due on delivery."
          inputMode="numeric"
          autoComplete="off"
          {...form.text('terms_days')}
        />
        {currency === 'INR' && (
          <TextField
            label="GSTIN"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            className="sm:col-span-2"
            {...form.text('gstin')}
          />
        )}
        <TextArea label="Address" rows={2} {...form.text('address')} />
        <TextArea label="Note" rows={2} {...form.text('note')} />
        {canPay && (
          <MoneyField
            label="Opening balance"
            hint="What this outlet owed from before."
            currency={currency}
            placeholder="0"
            {...form.text('opening_balance')}
          />
        )}
        {canPay && openingBalance === 0 && (
          <TextField label="Owed since" hint="Today, if left empty." type="date" {...form.text('opening_date')} />
        )}
        {supplier && (
          <Checkbox
            label="Archived"
            hint="It takes no new orders, but can still be paid."
            className="sm:col-span-2"
            {...form.toggle('archived')}
          />
        )}
        <FormFailure error={save.error} className="sm:col-span-2" />
      </div>
    </Dialog>
  );
}
