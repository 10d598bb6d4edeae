import type { ReactElement } from 'react';
import { monthStart } from '../../../domain/insight/cells.ts';
import { addExpense, type ExpenseView, updateExpense } from '../../../protocol/routes/report-catalogue.ts';
import { amountText, readBody, useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';

type Draft = Record<'name' | 'amount' | 'from' | 'to', string> & Pick<ExpenseView, 'repeats'>;

const REPEATS = [
  { value: 'monthly', label: 'Every month' },
  { value: 'once', label: 'Once' },
] as const;

function saveExpense(expense: ExpenseView | null, draft: Draft): Promise<ExpenseView> {
  const body = readBody(addExpense.body, (read) => ({
    ...draft,
    amount: read.amount('amount', draft.amount),
    to: (draft.repeats === 'monthly' && draft.to) || null,
  }));
  return expense ? api.call(updateExpense, { params: { id: expense.id }, body }) : api.call(addExpense, { body });
}

export function ExpenseDialog({
  expense,
  onClose,
}: {
  expense: ExpenseView | null;
  onClose: () => void;
}): ReactElement {
  const { currency_code: currency, business_date: today, name: outlet } = useSettings();
  const save = useChange((draft: Draft) => saveExpense(expense, draft), { onSuccess: onClose });
  const form = useForm<Draft>(
    expense
      ? {
          name: expense.name,
          amount: amountText(expense.amount),
          repeats: expense.repeats,
          from: expense.from,
          to: expense.to ?? '',
        }
      : { name: '', amount: '', repeats: 'monthly', from: monthStart(today), to: '' },
    save.error,
  );
  const isMonthly = form.values.repeats === 'monthly';
  return (
    <Dialog
      title={expense ? `Edit ${expense.name}` : 'Add an expense'}
      description={
        expense && isMonthly
          ? 'This changes past months too. For a new rent, give this one a last date and add another.'
          : `At ${outlet}. Leave out food, wages, commission and petty cash, which are counted already.`
      }
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save expense" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField label="What for" placeholder="Rent" autoComplete="off" {...form.text('name')} />
        <MoneyField label="Amount" currency={expense?.currency ?? currency} {...form.text('amount')} />
        <div className="sm:col-span-2">
          <Segmented
            label="How often"
            value={form.values.repeats}
            options={REPEATS}
            onChange={(repeats) =>
              form.set({ repeats, ...(!expense && { from: repeats === 'once' ? today : monthStart(today) }) })
            }
          />
        </div>
        <TextField label={isMonthly ? 'First date' : 'Date'} type="date" {...form.text('from')} />
        {isMonthly && <TextField label="Last date (optional)" type="date" {...form.text('to')} />}
        <FormFailure error={save.error} className="sm:col-span-2" />
      </div>
    </Dialog>
  );
}
