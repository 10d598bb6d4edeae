import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { MENU_FIELDS, type MenuField, takesSeveralColumns } from '../../../../domain/menu/import-fields.ts';
import type { MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { FieldError } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import type { Mapping } from './use-menu-import.ts';
import { columnName, FIELD_LABELS } from './words.ts';

const FIELD_OPTIONS = MENU_FIELDS.map((field) => ({ value: field, label: FIELD_LABELS[field] }));

interface ColumnMappingProps {
  columns: MenuImport['columns'];
  mapping: Mapping | undefined;
  fault: string | null;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMapping({ columns, mapping, fault, onChange }: ColumnMappingProps): ReactElement {
  const current = columns
    .filter(({ header, samples }) => header !== '' || samples.length > 0)
    .map((column) => ({ ...column, field: mapping?.[column.index] ?? column.field }));
  const used = current.filter(({ field }) => field !== 'ignore');

  /** Every column is named, so that changing one does not set the server guessing anew at the others. */
  function assign(index: number, field: MenuField): void {
    const losesIt = (held: MenuField): boolean => held === field && !takesSeveralColumns(field);
    const others = current.map((column) => [column.index, losesIt(column.field) ? 'ignore' : column.field]);
    onChange({ ...Object.fromEntries(others), [index]: field });
  }

  return (
    <>
      <details className="group rounded-control border">
        <summary className="flex min-h-control items-center gap-2 rounded-control px-3 py-2">
          <ChevronRight aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-90" />
          <span className="shrink-0 font-medium">
            Columns: {used.length} of {current.length} used
          </span>
          <span className="truncate text-muted">{used.map(({ field }) => FIELD_LABELS[field]).join(', ')}</span>
        </summary>
        <div className="grid grid-cols-1 gap-4 border-t p-3 sm:grid-cols-3">
          {current.map(({ index, header, field, samples }) => (
            <SelectField
              key={index}
              label={<span className="block truncate">{header || columnName(index)}</span>}
              hint={<span className="block truncate">{samples.join(', ') || 'Empty'}</span>}
              options={FIELD_OPTIONS}
              value={field}
              onChange={({ target }) => assign(index, target.value as MenuField)}
            />
          ))}
        </div>
      </details>
      {fault && <FieldError>{fault}</FieldError>}
    </>
  );
}
