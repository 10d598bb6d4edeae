import type { ReactElement } from 'react';
import { MoneyField } from '../../../ui/money-field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useMenuStanding } from '../use-menu.ts';
import type { ItemFormProps } from './item-draft.ts';
import { PortionFields } from './portion-fields.tsx';

const PRICED_BY_OPTIONS = [
  { value: 'unit', label: 'By the plate or piece' },
  { value: 'weight', label: 'By weight' },
  { value: 'open', label: 'At an amount typed at the till' },
];

const HINTS = {
  unit: undefined,
  weight: 'Prices are for 1 kg. The till asks for the grams.',
  open: 'For the catch of the day, or a special order.',
};

export function PriceFields({ form }: ItemFormProps): ReactElement {
  const { currency } = useMenuStanding();
  const pricedBy = form.values.priced_by;
  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <SelectField
          label="How it is sold"
          options={PRICED_BY_OPTIONS}
          hint={HINTS[pricedBy]}
          {...form.text('priced_by')}
        />
        <MoneyField
          label="Packing charge"
          currency={currency}
          placeholder="0"
          hint="For each one that is taken away or delivered."
          {...form.text('packing_charge')}
        />
      </div>
      {pricedBy !== 'open' && <PortionFields form={form} />}
    </>
  );
}
