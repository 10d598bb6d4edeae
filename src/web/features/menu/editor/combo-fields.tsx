import { type ReactElement, useMemo } from 'react';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { newRow, withChange, without } from '../../../platform/rows.ts';
import { RowList } from '../../../ui/row-list.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { MenuView } from '../use-menu.ts';
import type { ItemMenuProps, PartRow } from './item-draft.ts';

/** A combo is made of plain items: neither itself nor another combo. */
function dishOptions({ items, categories }: MenuView, comboId: string | undefined): ReactElement[] {
  const dishes = items.filter(({ id, combo }) => id !== comboId && combo.length === 0);
  return categories.map((category) => (
    <optgroup key={category.id} label={category.name}>
      {dishes
        .filter(({ category_id }) => category_id === category.id)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </optgroup>
  ));
}

export function ComboFields({ form, menu, itemId }: ItemMenuProps & { itemId?: string }): ReactElement {
  const { combo } = form.values;
  const options = useMemo(() => dishOptions(menu, itemId), [menu, itemId]);
  const change = (row: PartRow, values: Partial<PartRow>): void => form.set({ combo: withChange(combo, row, values) });
  return (
    <>
      <p className="-mt-2 text-muted">
        For a thali or a meal: it is billed as one line, and each part goes to its own station.
      </p>
      <RowList
        rows={combo}
        noun="part"
        min={0}
        max={MENU_LIMITS.partsPerCombo}
        rowClassName="grid-cols-[minmax(0,3fr)_minmax(0,2fr)_3rem]"
        onAdd={() => form.set({ combo: [...combo, newRow({ menu_item_id: '', portion_id: '', quantity: '1' })] })}
        onRemove={(row) => form.set({ combo: without(combo, row) })}
      >
        {(row, index) => {
          const portions = menu.items.find(({ id }) => id === row.menu_item_id)?.portions ?? [];
          return (
            <>
              <SelectField
                label="Dish"
                hideLabel={index > 0}
                value={row.menu_item_id}
                error={form.error(`combo.${index}.menu_item_id`)}
                onChange={({ target }) => change(row, { menu_item_id: target.value, portion_id: '' })}
              >
                <option value="">Choose…</option>
                {options}
              </SelectField>
              <SelectField
                label="Size"
                hideLabel={index > 0}
                disabled={portions.length < 2}
                options={portions.map(({ id, name }) => ({ value: id, label: name || '–' }))}
                value={row.portion_id || (portions[0]?.id ?? '')}
                error={form.error(`combo.${index}.portion_id`)}
                onChange={({ target }) => change(row, { portion_id: target.value })}
              />
              <TextField
                label="Qty"
                hideLabel={index > 0}
                inputMode="numeric"
                value={row.quantity}
                error={form.error(`combo.${index}.quantity`)}
                onChange={({ target }) => change(row, { quantity: target.value })}
              />
            </>
          );
        }}
      </RowList>
    </>
  );
}
