import type { ReactElement } from 'react';
import type { Country } from '../../../domain/outlet/outlet.ts';
import { CURRENCY_OPTIONS } from '../../platform/currency-picker.tsx';
import { timeZoneOptions } from '../../platform/time-zones.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { COUNTRY_OPTIONS } from './countries.ts';
import type { SettingsDraft, SettingsFormProps } from './settings-draft.ts';

export function IdentityFields({ form }: SettingsFormProps): ReactElement {
  return (
    <>
      <TextField label="Restaurant name" autoComplete="organization" {...form.text('name')} />
      <TextField label="Phone" type="tel" autoComplete="tel" {...form.text('phone')} />
      <TextArea
        label="Address"
        rows={2}
        autoComplete="street-address"
        className="col-span-full"
        {...form.text('address')}
      />
    </>
  );
}

interface RegionFieldsProps extends SettingsFormProps {
  /** What else changes with the country. */
  follow: (country: Country) => Partial<SettingsDraft>;
}

export function RegionFields({ form, follow }: RegionFieldsProps): ReactElement {
  return (
    <>
      <SelectField
        label="Country"
        options={COUNTRY_OPTIONS}
        {...form.text('country')}
        onChange={({ target }) => form.set(follow(target.value as Country))}
      />
      <SelectField label="Currency" options={CURRENCY_OPTIONS} {...form.text('currency_code')} />
      <SelectField label="Time zone" options={timeZoneOptions(form.values.time_zone)} {...form.text('time_zone')} />
      <TextField
        label="A new day starts at"
        type="time"
        hint="Bills before this time count in the day before."
        {...form.text('day_starts_at')}
      />
    </>
  );
}
