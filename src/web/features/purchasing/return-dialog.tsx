import type { ReactElement } from 'react';
import { toMillionths, unitLabel } from '../../../domain/stock/quantity.ts';
import { returnGoods, type SupplierDeliveryView } from '../../../protocol/routes/supplier-deliveries.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { SuggestField } from '../../ui/suggest-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useOnceHeaders } from './catalogue.ts';

const REASONS = ['Spoilt', 'Damaged', 'Wrong item', 'Near expiry', 'More than ordered'];

interface Draft {
  reason: string;
  lines: { line: number; text: string }[];
}

function filled({ lines }: Draft): Draft['lines'] {
  return lines.filter(({ text }) => text.trim() !== '' && toMillionths(text) !== 0);
}

export function ReturnDialog({
  delivery,
  onClose,
}: {
  delivery: SupplierDeliveryView;
  onClose: () => void;
}): ReactElement {
  const headers = useOnceHeaders();
  const save = useChange(
    (draft: Draft) => {
      const body = readBody(returnGoods.body, (read) => {
        if (filled(draft).length === 0) read.refuse('lines', 'Enter how much of something goes back');
        return {
          reason: draft.reason,
          lines: filled(draft).map(({ line, text }) => ({ line, quantity: Number(text) })),
        };
      });
      return api.call(returnGoods, { params: { id: delivery.id }, body, headers });
    },
    { onSuccess: onClose },
  );
  const form = useForm<Draft>(
    { reason: '', lines: delivery.lines.flatMap(({ kept }, line) => (kept > 0 ? [{ line, text: '' }] : [])) },
    save.error,
  );
  const { lines } = form.values;
  return (
    <Dialog
      title={`Return to ${delivery.supplier_name}`}
      description={
        delivery.supplier_id
          ? 'It leaves the stock, and its cost comes off what is owed.'
          : 'It leaves the stock, and its cost is taken as refunded.'
      }
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Return" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-3">
        {lines.map((row) => {
          const { name = '', unit = '', kept = 0 } = delivery.lines[row.line] ?? {};
          return (
            <TextField
              key={row.line}
              label={`${name} (${unitLabel(unit)})`}
              placeholder={`Up to ${amountOf(kept, unit)}`}
              inputMode="decimal"
              autoComplete="off"
              value={row.text}
              error={form.error(`lines.${filled(form.values).indexOf(row)}.quantity`)}
              onChange={({ target }) =>
                form.set({
                  lines: lines.map((one) => (one === row ? { ...row, text: target.value.replace(',', '.') } : one)),
                })
              }
            />
          );
        })}
        <SuggestField label="Reason" suggestions={REASONS} {...form.text('reason')} />
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
