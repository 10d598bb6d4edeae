import type { ReactElement } from 'react';
import { SALES_CHANNEL_LABELS, SALES_CHANNELS } from '../../../domain/books/channels.ts';
import { useSettings, useUser } from '../../platform/office.ts';
import { chosenOutletId } from '../../platform/outlet.ts';
import { useSearch } from '../../platform/search.ts';
import { longPresetsFor, presetsFor } from '../../ui/report/presets.ts';
import { RangePicker } from '../../ui/report/range-picker.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useFilters } from './filters.ts';

export const CHANNEL_OPTIONS = [
  { value: '', label: 'Every channel' },
  ...SALES_CHANNELS.map((value) => ({ value, label: SALES_CHANNEL_LABELS[value] })),
];

export function FilterBar({ byOutlet, byChannel }: { byOutlet: boolean; byChannel: boolean }): ReactElement {
  const [user, { business_date: today }, filters] = [useUser(), useSettings(), useFilters()];
  const [, changeSearch] = useSearch();
  const outlets = user.outlets.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <RangePicker
      range={{ from: filters.from, to: filters.to }}
      today={today}
      presets={[...presetsFor(today), ...longPresetsFor(today)]}
      onChange={(next) => changeSearch({ ...next })}
    >
      {byOutlet && outlets.length > 1 && (
        <SelectField
          label="Outlets"
          value={filters.outlet_ids ?? chosenOutletId(user)}
          options={[...outlets, { value: 'all', label: 'All outlets' }]}
          onChange={({ target }) => changeSearch({ outlets: target.value, currency: undefined })}
        />
      )}
      {byChannel && (
        <SelectField
          label="Channel"
          value={filters.channel ?? ''}
          options={CHANNEL_OPTIONS}
          onChange={({ target }) => changeSearch({ channel: target.value })}
        />
      )}
    </RangePicker>
  );
}
