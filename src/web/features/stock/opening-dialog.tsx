import type { ReactElement } from 'react';
import { shownUnit, unitLabel } from '../../../domain/stock/quantity.ts';
import { enterOpeningStock } from '../../../protocol/routes/stock.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { readQuantity, type StockItem } from '../../platform/stock.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { PlaceField } from './place-field.tsx';

type Draft = { quantity: QuantityDraft } & Record<'unit_cost' | 'expires_on' | 'place_id', string>;

export function OpeningDialog({ item, onClose }: { item: StockItem; onClose: () => void }): ReactElement {
  const { currency_code } = useSettings();
  const save = useChange(
    ({ quantity, unit_cost, expires_on, place_id }: Draft) => {
      const body = readBody(enterOpeningStock.body, (read) => ({
        quantity: readQuantity(read, 'quantity', item, quantity),
        unit: quantity.unit,
        unit_cost: unit_cost.trim() ? read.amount('unit_cost', unit_cost) : undefined,
        expires_on: expires_on || undefined,
        place_id,
      }));
      return api.call(enterOpeningStock, { params: { id: item.id }, body });
    },
    { onSuccess: onClose },
  );
  const form = useForm<Draft>(
    { quantity: { amount: '', unit: shownUnit(item) }, unit_cost: '', expires_on: '', place_id: item.homePlaceId },
    save.error,
  );
  return (
    <Dialog
      title={`Opening stock of ${item.name}`}
      description="What was here before you began to keep its stock. It is entered once."
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save opening stock" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <QuantityField
          label="Quantity"
          ingredient={item}
          value={form.values.quantity}
          error={form.error('quantity')}
          onChange={(quantity) => form.set({ quantity })}
        />
        <MoneyField
          label={`Cost of one ${unitLabel(form.values.quantity.unit)} (optional)`}
          currency={currency_code}
          {...form.text('unit_cost')}
        />
        <TextField label="Expires on (optional)" type="date" {...form.text('expires_on')} />
        <PlaceField label="Place" {...form.text('place_id')} />
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
