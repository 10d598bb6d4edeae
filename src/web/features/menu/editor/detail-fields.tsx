import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSettings } from '../../../platform/office.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextArea, TextField } from '../../../ui/text-field.tsx';
import { DIET_OPTIONS } from '../diets.ts';
import { choiceRule } from '../groups/choice-rule.ts';
import { categoryStation, stationsOf } from '../use-menu.ts';
import { CategoryField } from './category-field.tsx';
import { COMMON_ALLERGENS, type ItemFormProps, type ItemMenuProps, sameAllergen } from './item-draft.ts';

const TAX_CLASS_OPTIONS = [
  { value: 'standard', label: 'Food and soft drinks' },
  { value: 'alcohol', label: 'Alcohol' },
  { value: 'exempt', label: 'Exempt from tax' },
];

export function BasicFields({ form, menu }: ItemMenuProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <TextField label="Name" autoComplete="off" {...form.text('name')} />
      <CategoryField form={form} menu={menu} />
      <div className="grid content-start gap-1.5">
        <span aria-hidden className="text-sm font-medium">
          Diet
        </span>
        <Segmented
          label="Diet"
          options={DIET_OPTIONS}
          value={form.values.diet}
          onChange={(diet) => form.set({ diet })}
        />
      </div>
      <TextField
        label="Short code"
        placeholder="For typing at the till"
        autoComplete="off"
        {...form.text('short_code')}
      />
      <TextArea label="Description" rows={2} className="col-span-full" {...form.text('description')} />
    </div>
  );
}

export function TaxAndStationFields({ form, menu }: ItemMenuProps): ReactElement {
  const { default_tax_rate, alcohol_tax_rate, kitchen_late_minutes } = useSettings();
  const { tax_class, category } = form.values;
  const usualRate = (tax_class === 'alcohol' ? alcohol_tax_rate : null) ?? default_tax_rate;
  const isExempt = tax_class === 'exempt';
  const comboHint = form.values.combo.length > 0 && 'Tickets take this from each part of a combo.';
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
      <SelectField label="Tax class" options={TAX_CLASS_OPTIONS} {...form.text('tax_class')} />
      <TextField
        label="Tax rate (%)"
        inputMode="decimal"
        disabled={isExempt}
        hint={!isExempt && `Empty takes your usual ${usualRate}%.`}
        {...form.text('tax_rate')}
      />
      <SuggestField
        label="Station"
        suggestions={stationsOf(menu)}
        hint={`Empty sends it to ${categoryStation(menu.categories, category)}.`}
        {...form.text('station')}
      />
      <TextField
        label="Second name"
        autoComplete="off"
        className="sm:col-span-2"
        hint={comboHint || "In the cook's language, such as Hindi or Kannada, for kitchen tickets."}
        {...form.text('second_name')}
      />
      <TextField
        label="Preparation (minutes)"
        inputMode="numeric"
        autoComplete="off"
        hint={comboHint || `Empty takes your usual ${kitchen_late_minutes}.`}
        {...form.text('prep_minutes')}
      />
    </div>
  );
}

export function OptionGroupChoice({ form, menu }: ItemMenuProps): ReactElement {
  const chosen = form.values.option_group_ids;
  if (menu.groups.length === 0) {
    return (
      <p className="text-muted">Choices such as spice level or extras. Make them in the Option groups tab first.</p>
    );
  }
  return (
    <div className="grid gap-x-4 sm:grid-cols-2">
      {menu.groups.map((group) => (
        <Checkbox
          key={group.id}
          label={group.name}
          hint={choiceRule(group)}
          checked={chosen.includes(group.id)}
          onChange={({ target }) =>
            form.set({
              option_group_ids: target.checked ? [...chosen, group.id] : chosen.filter((id) => id !== group.id),
            })
          }
        />
      ))}
    </div>
  );
}

export function AllergenFields({ form }: ItemFormProps): ReactElement {
  const { allergens } = form.values;
  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        {COMMON_ALLERGENS.map((common) => {
          const others = allergens.filter((allergen) => !sameAllergen(allergen, common));
          const isChosen = others.length < allergens.length;
          return (
            <Chip
              key={common}
              size="sm"
              selected={isChosen}
              icon={isChosen ? Check : undefined}
              onClick={() => form.set({ allergens: isChosen ? others : [...allergens, common] })}
            >
              {common}
            </Chip>
          );
        })}
      </div>
      <TextField label="Other allergens" placeholder="Celery, sulphites" {...form.text('otherAllergens')} />
    </>
  );
}
