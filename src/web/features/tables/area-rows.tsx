import type { ReactElement } from 'react';
import type { TableView } from '../../../protocol/routes/tables.ts';
import { withChange, without } from '../../platform/rows.ts';
import { RowList } from '../../ui/row-list.tsx';
import { SuggestField } from '../../ui/suggest-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type AreaRow, type AreasForm, newArea } from './use-new-areas.ts';

const MAX_AREAS = 20;

interface AreaRowsProps {
  form: AreasForm;
  tables: readonly TableView[];
  min?: number;
}

export function AreaRows({ form, tables, min }: AreaRowsProps): ReactElement {
  const { areas } = form.values;
  const known = tables.map(({ area }) => area);
  const change = (row: AreaRow, values: Partial<AreaRow>): void => form.set({ areas: withChange(areas, row, values) });
  return (
    <RowList
      rows={areas}
      noun="area"
      min={min}
      max={MAX_AREAS}
      rowClassName="grid-cols-[minmax(0,2fr)_minmax(0,1fr)_minmax(0,1fr)]"
      onAdd={() => form.set({ areas: [...areas, newArea()] })}
      onRemove={(row) => form.set({ areas: without(areas, row) })}
    >
      {(row, index) => (
        <>
          <SuggestField
            label="Area"
            hideLabel={index > 0}
            placeholder="Terrace, bar…"
            suggestions={known}
            value={row.area}
            error={form.error(`areas.${index}.area`)}
            onChange={({ target }) => change(row, { area: target.value })}
          />
          {(['count', 'capacity'] as const).map((name) => (
            <TextField
              key={name}
              label={name === 'count' ? 'Tables' : 'Seats'}
              hideLabel={index > 0}
              inputMode="numeric"
              value={row[name]}
              error={form.error(`areas.${index}.${name}`)}
              onChange={({ target }) => change(row, { [name]: target.value })}
            />
          ))}
        </>
      )}
    </RowList>
  );
}
