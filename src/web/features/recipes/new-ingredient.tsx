import type { KeyboardEvent, ReactElement } from 'react';
import { unitLabel } from '../../../domain/stock/quantity.ts';
import { UNITS, type Unit } from '../../../domain/stock/units.ts';
import { createStockItem } from '../../../protocol/routes/stock.ts';
import { useForm } from '../../platform/form.ts';
import { useAction } from '../../platform/queries.ts';
import { type StockItem, stockItemOf } from '../../platform/stock.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';

interface NewIngredientProps {
  onAdded: (ingredient: StockItem) => void;
  onCancel: () => void;
}

/** So that a recipe need not be abandoned for want of one. It sits inside the recipe's form, and so is not a form. */
export function NewIngredient({ onAdded, onCancel }: NewIngredientProps): ReactElement {
  const add = useAction(createStockItem, { onSuccess: (view) => onAdded(stockItemOf(view)) });
  const form = useForm({ name: '', unit: 'kg' }, add.error);
  const submit = (): void => add.mutate({ body: { name: form.values.name, unit: form.values.unit as Unit } });
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!add.isPending) submit();
  }
  const name = form.text('name');
  return (
    <div className="grid grid-cols-[1fr_6rem] gap-2 rounded-card bg-sunken p-3">
      <TextField
        label="New ingredient’s name"
        autoFocus
        autoComplete="off"
        onKeyDown={onKeyDown}
        {...name}
        error={add.fields.name ? name.error : add.error?.message}
      />
      <SelectField
        label="Kept in"
        options={UNITS.map((unit) => ({ value: unit, label: unitLabel(unit) }))}
        {...form.text('unit')}
      />
      <div className="col-span-2 flex gap-2">
        <Button size="sm" busy={add.isPending} onClick={submit}>
          Add ingredient
        </Button>
        <Button size="sm" variant="ghost" onClick={onCancel}>
          Never mind
        </Button>
      </div>
    </div>
  );
}
