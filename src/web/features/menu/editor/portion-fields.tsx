import type { ReactElement } from 'react';
import { MENU_LIMITS, ORDER_TYPES } from '../../../../domain/menu/menu.ts';
import { ORDER_TYPE_LABELS } from '../../../../domain/printing/wording.ts';
import { withChange, without } from '../../../platform/rows.ts';
import { Switch } from '../../../ui/checkbox.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useMenuStanding } from '../use-menu.ts';
import { type ItemFormProps, newPortion, type PortionRow } from './item-draft.ts';

export function PortionFields({ form }: ItemFormProps): ReactElement {
  const { currency } = useMenuStanding();
  const { portions, byOrderType } = form.values;
  const change = (row: PortionRow, values: Partial<PortionRow>): void =>
    form.set({ portions: withChange(portions, row, values) });
  return (
    <>
      <RowList
        rows={portions}
        noun="portion"
        max={MENU_LIMITS.portionsPerItem}
        rowClassName={byOrderType ? 'grid-cols-6 sm:grid-cols-5' : 'grid-cols-6 sm:grid-cols-2'}
        onAdd={() => form.set({ portions: [...portions, newPortion()] })}
        onRemove={(row) => form.set({ portions: without(portions, row) })}
      >
        {(row, index) => (
          <>
            <TextField
              label="Portion"
              hideLabel={index > 0}
              placeholder={portions.length > 1 ? 'Half, full…' : 'One size'}
              value={row.name}
              error={form.error(`portions.${index}.name`)}
              onChange={({ target }) => change(row, { name: target.value })}
              className="max-sm:col-span-3"
            />
            <MoneyField
              label="Price"
              hideLabel={index > 0}
              currency={currency}
              value={row.price}
              error={form.error(`portions.${index}.price`)}
              onChange={({ target }) => change(row, { price: target.value })}
              className="max-sm:col-span-3"
            />
            {(byOrderType ? ORDER_TYPES : []).map((type) => (
              <MoneyField
                key={type}
                label={ORDER_TYPE_LABELS[type]}
                hideLabel={index > 0}
                currency={currency}
                placeholder="Same"
                value={row.prices[type] ?? ''}
                error={form.error(`portions.${index}.prices.${type}`)}
                onChange={({ target }) => change(row, { prices: { ...row.prices, [type]: target.value } })}
                className="max-sm:col-span-2 max-sm:mb-2"
              />
            ))}
          </>
        )}
      </RowList>
      <Switch
        label="Different prices by order type"
        hint={byOrderType && 'Leave one empty to charge the usual price.'}
        {...form.toggle('byOrderType')}
      />
    </>
  );
}
