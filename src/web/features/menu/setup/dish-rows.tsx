import type { ReactElement } from 'react';
import { useSettings } from '../../../platform/office.ts';
import { withChange, without } from '../../../platform/rows.ts';
import { MoneyField } from '../../../ui/money-field.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { DIET_OPTIONS } from '../diets.ts';
import { type DishesForm, type DishRow, newDish } from './use-quick-dishes.ts';

const MAX_DISHES = 50;

export function DishRows({ form }: { form: DishesForm }): ReactElement {
  const currency = useSettings().currency_code;
  const { dishes } = form.values;
  const change = (row: DishRow, values: Partial<DishRow>): void =>
    form.set({ dishes: withChange(dishes, row, values) });
  return (
    <RowList
      rows={dishes}
      noun="dish"
      max={MAX_DISHES}
      rowClassName="grid-cols-[minmax(0,1fr)_7rem] max-sm:mb-3 sm:grid-cols-[minmax(0,3fr)_7rem_minmax(0,2fr)_7rem]"
      onAdd={() => form.set({ dishes: [...dishes, newDish(dishes.at(-1)?.category)] })}
      onRemove={(row) => form.set({ dishes: without(dishes, row) })}
    >
      {(row, index) => (
        <>
          <TextField
            label="Dish"
            hideLabel={index > 0}
            placeholder="Name"
            value={row.name}
            error={form.error(`dishes.${index}.name`)}
            onChange={({ target }) => change(row, { name: target.value })}
          />
          <MoneyField
            label="Price"
            hideLabel={index > 0}
            currency={currency}
            value={row.price}
            error={form.error(`dishes.${index}.price`)}
            onChange={({ target }) => change(row, { price: target.value })}
          />
          <SuggestField
            label="Category"
            hideLabel={index > 0}
            placeholder="Starters, mains…"
            suggestions={dishes.filter((other) => other !== row).map(({ category }) => category)}
            value={row.category}
            error={form.error(`dishes.${index}.category`)}
            onChange={({ target }) => change(row, { category: target.value })}
          />
          <SelectField
            label="Diet"
            hideLabel={index > 0}
            options={DIET_OPTIONS}
            value={row.diet}
            onChange={({ target }) => change(row, { diet: target.value as DishRow['diet'] })}
          />
        </>
      )}
    </RowList>
  );
}
