import type { ReactElement } from 'react';
import { STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';
import type { Form } from '../../platform/form.ts';
import { newRow, withChange, without } from '../../platform/rows.ts';
import { FieldError } from '../../ui/field.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { QuantityField } from '../../ui/stock/quantity-field.tsx';
import { SuggestField } from '../../ui/suggest-field.tsx';
import { type Draft, inKnownUnit, measuredBy } from './ingredient-draft.ts';

const USUAL_PACKS = ['bag', 'bottle', 'box', 'bunch', 'can', 'case', 'crate', 'packet', 'peg', 'sack', 'tin', 'tray'];

export function PackFields({ form }: { form: Form<Draft> }): ReactElement {
  const { packs, unit } = form.values;
  const complete = measuredBy(form.values).packs;
  const fault = form.error('packs');
  return (
    <fieldset className="col-span-2 grid min-w-0 grid-cols-1 gap-2.5">
      <legend className="font-semibold">Packs</legend>
      <p className="text-[0.8125rem]/5 text-muted">How you buy, pour or count it: a 15 L tin, a 30 ml peg.</p>
      <RowList
        rows={packs}
        noun="pack"
        min={0}
        max={STOCK_LIMITS.packs}
        rowClassName="grid-cols-[2fr_3fr]"
        onAdd={() => form.set({ packs: [...packs, newRow({ name: '', size: { amount: '', unit } })] })}
        onRemove={(row) => form.set({ packs: without(packs, row) })}
      >
        {(row, index) => {
          const earlier = measuredBy(form.values, index);
          return (
            <>
              <SuggestField
                label="Pack name"
                hideLabel={index > 0}
                autoCapitalize="none"
                suggestions={USUAL_PACKS}
                value={row.name}
                error={form.error(`packs.${index}.name`)}
                onChange={({ target }) => form.set({ packs: withChange(packs, row, { name: target.value }) })}
              />
              <QuantityField
                label="Holds"
                hideLabel={index > 0}
                ingredient={earlier}
                value={inKnownUnit(earlier, row.size)}
                error={form.error(`packs.${index}.quantity`)}
                onChange={(size) => form.set({ packs: withChange(packs, row, { size }) })}
              />
            </>
          );
        }}
      </RowList>
      {fault && <FieldError>{fault}</FieldError>}
      {complete.length > 0 && (
        <SelectField
          label="Show stock in"
          options={[
            { value: '', label: pluralOf(unitLabel(unit)) },
            ...complete.map(({ name }) => ({ value: name, label: pluralOf(name) })),
          ]}
          {...form.text('shown_in')}
        />
      )}
    </fieldset>
  );
}
