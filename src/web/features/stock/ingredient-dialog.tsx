import { type ComponentProps, type ReactElement, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { unitLabel } from '../../../domain/stock/quantity.ts';
import { UNITS, type Unit } from '../../../domain/stock/units.ts';
import { useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { QuantityField } from '../../ui/stock/quantity-field.tsx';
import { SuggestField } from '../../ui/suggest-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { type Draft, draftOf, inKnownUnit, measuredBy, saveIngredient } from './ingredient-draft.ts';
import { PackFields } from './pack-fields.tsx';
import { PlaceField } from './place-field.tsx';

const QUANTITIES = ['on_hand', 'par', 'reorder_at'] as const;

interface IngredientDialogProps {
  /** Null adds one. */
  item: StockItem | null;
  onClose: () => void;
}

export function IngredientDialog({ item, onClose }: IngredientDialogProps): ReactElement {
  const { currency_code } = useSettings();
  const categories =
    useIngredients()
      .data?.map(({ category }) => category)
      .filter(Boolean) ?? [];
  const [key] = useState(() => uuid());
  const save = useChange((draft: Draft) => saveIngredient(item, draft, key), {
    onSuccess: ({ name }) => {
      if (!item) toast.success(`${name} added`);
      onClose();
    },
  });
  const form = useForm(() => draftOf(item), save.error);
  const measured = measuredBy(form.values);

  function quantity(field: (typeof QUANTITIES)[number]): Omit<ComponentProps<typeof QuantityField>, 'label'> {
    return {
      ingredient: measured,
      value: inKnownUnit(measured, form.values[field]),
      error: form.error(field),
      onChange: (value) => form.set({ [field]: value }),
    };
  }

  function changeUnit(unit: Unit): void {
    const empty = QUANTITIES.filter((field) => form.values[field].amount === '');
    form.set({ unit, ...Object.fromEntries(empty.map((field) => [field, { amount: '', unit }])) });
  }

  return (
    <Dialog
      title={item ? `Edit ${item.name}` : 'Add an ingredient'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save ingredient" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        <TextField label="Name" autoComplete="off" className="col-span-2" {...form.text('name')} />
        <SelectField
          label="Kept in"
          options={UNITS.map((value) => ({ value, label: unitLabel(value) }))}
          {...form.text('unit')}
          onChange={({ target }) => changeUnit(target.value as Unit)}
        />
        <SuggestField label="Category" placeholder="Optional" suggestions={categories} {...form.text('category')} />
        <PackFields form={form} />
        <h3 className="col-span-2 -mb-2 border-t pt-4 font-sans font-semibold">Stock here, all optional</h3>
        {!item && (
          <>
            <QuantityField label="On hand now" {...quantity('on_hand')} />
            <MoneyField
              label={`Cost of one ${unitLabel(quantity('on_hand').value.unit)}`}
              currency={currency_code}
              {...form.text('unit_cost')}
            />
          </>
        )}
        <QuantityField label="Par level" hint="Order up to this." {...quantity('par')} />
        <QuantityField label="Reorder level" hint="Warn at this or less." {...quantity('reorder_at')} />
        <TextField
          label="Shelf life in days"
          hint="At every outlet."
          inputMode="numeric"
          autoComplete="off"
          {...form.text('shelf_life_days')}
        />
        <PlaceField label="Usual place" hint="Sales take it from here." {...form.text('place_id')} />
        <FormFailure error={save.error} className="col-span-2" />
      </div>
    </Dialog>
  );
}
