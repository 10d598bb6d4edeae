import type { ReactElement, ReactNode } from 'react';
import { addPaymentMethod, EXPIRY_YEARS, typedCard } from '../../../../protocol/routes/payment-methods.ts';
import { readBody, useForm } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toastAdded, toastNotAdded } from './toasts.ts';

const BLANK = { cardNumber: '', expiryMonth: '', expiryYear: '', cvv: '', holderName: '' };

function counting(from: number, count: number, placeholder: string): { value: string; label: string }[] {
  const labels = Array.from({ length: count }, (_, index) => String(from + index).padStart(2, '0'));
  return [{ value: '', label: placeholder }, ...labels.map((label) => ({ value: label, label }))];
}

interface TestCardDialogProps {
  isDefault: boolean;
  defaultChoice: ReactNode;
  onClose: () => void;
}

export function TestCardDialog({ isDefault, defaultChoice, onClose }: TestCardDialogProps): ReactElement {
  const save = useChange(
    async (draft: typeof BLANK) => {
      const card = readBody(typedCard, (read) => ({
        ...draft,
        expiryMonth: read.whole('expiryMonth', draft.expiryMonth),
        expiryYear: read.whole('expiryYear', draft.expiryYear),
      }));
      return api.call(addPaymentMethod, { body: { type: 'card', ...card, isDefault } });
    },
    {
      onSuccess: () => {
        toastAdded();
        onClose();
      },
      onError: ({ code }) => code !== 'invalid_form' && toastNotAdded(),
    },
  );
  const form = useForm(BLANK, save.error);

  // Autofill is off throughout, or the browser would offer a real card.
  return (
    <Dialog
      title="Add Payment Method"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Add Card" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <Notice tone="warn" title="Test mode: do not enter a real card">
          Use <span className="font-semibold whitespace-nowrap">4242 4242 4242 4242</span> with any future date and CVV.
          To see a payment fail, use <span className="whitespace-nowrap">4000 0000 0000 0341</span>.
        </Notice>
        <TextField label="Card Number" inputMode="numeric" autoComplete="off" {...form.text('cardNumber')} />
        <div className="grid grid-cols-3 items-start gap-3">
          <SelectField label="Month" options={counting(1, 12, 'MM')} {...form.text('expiryMonth')} />
          <SelectField
            label="Year"
            options={counting(new Date().getFullYear(), EXPIRY_YEARS, 'YYYY')}
            {...form.text('expiryYear')}
          />
          <TextField label="CVV" inputMode="numeric" autoComplete="off" maxLength={4} {...form.text('cvv')} />
        </div>
        <TextField label="Cardholder Name" autoComplete="off" {...form.text('holderName')} />
        {defaultChoice}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
