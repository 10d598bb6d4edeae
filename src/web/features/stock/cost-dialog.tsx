import type { ReactElement } from 'react';
import { toDecimalText, toMinor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { unitLabel, unitSize, unitsOf } from '../../../domain/stock/quantity.ts';
import { scaleQuantity } from '../../../domain/stock/units.ts';
import { revalueStockItem } from '../../../protocol/routes/stock.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { priceUnit, unitCostMinor } from './words.ts';

type Draft = Record<'unit_cost' | 'unit' | 'reason', string>;

export function CostDialog({ item, onClose }: { item: StockItem; onClose: () => void }): ReactElement {
  const { currency_code: currency } = useSettings();
  const save = useChange(
    (draft: Draft) => {
      const body = readBody(revalueStockItem.body, (read) => ({
        ...draft,
        unit_cost: read.amount('unit_cost', draft.unit_cost),
      }));
      return api.call(revalueStockItem, { params: { id: item.id }, body });
    },
    { onSuccess: onClose },
  );
  const isFirst = item.rate === null;
  const form = useForm<Draft>(
    { unit_cost: '', unit: priceUnit(item), reason: isFirst ? 'First cost' : '' },
    save.error,
  );
  const { unit_cost, unit } = form.values;
  const minor = toMinor(unit_cost);
  const worthMinor = minor === null ? null : scaleQuantity(minor, item.onHand, unitSize(item, unit) ?? 1);
  return (
    <Dialog
      title={`Cost of ${item.name}`}
      description="Deliveries keep the average by themselves. Set it here to start it, or to correct it."
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Set cost" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        <MoneyField
          label="New cost"
          currency={currency}
          placeholder={isFirst ? '' : toDecimalText(unitCostMinor(item, unit))}
          {...form.text('unit_cost')}
        />
        <SelectField
          label="For one"
          options={unitsOf(item).map((value) => ({ value, label: unitLabel(value) }))}
          {...form.text('unit')}
        />
        <TextField label="Reason" autoComplete="off" className="col-span-2" {...form.text('reason')} />
        {worthMinor !== null && item.onHand > 0 && (
          <p role="status" className="col-span-2 text-muted">
            Its value goes from {formatMoney(item.valueMinor, currency)} to {formatMoney(worthMinor, currency)}.
          </p>
        )}
        <FormFailure error={save.error} className="col-span-2" />
      </div>
    </Dialog>
  );
}
