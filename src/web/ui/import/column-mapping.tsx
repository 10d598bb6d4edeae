import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Notice } from '../notice.tsx';
import { SelectField } from '../select-field.tsx';

/** From zero-based column to field. */
export type Mapping<Field extends string> = Record<number, Field | 'ignore'>;

interface ColumnMappingProps<Field extends string> {
  columns: readonly { index: number; header: string; field: Field | 'ignore'; samples: string[] }[];
  /** In the order offered, with one for `ignore`. */
  labels: Partial<Record<Field | 'ignore', string>>;
  takesSeveral?: (field: Field) => boolean;
  /** Fields that some column must be given before any row can be read. */
  lacking?: readonly Field[];
  mapping: Mapping<Field> | undefined;
  onChange: (mapping: Mapping<Field>) => void;
}

/** As a spreadsheet heads it: Column A to Z, then AA. */
export function columnName(index: number): string {
  const letters = (at: number): string =>
    at < 0 ? '' : letters(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));
  return `Column ${letters(index)}`;
}

export function ColumnMapping<Field extends string>(props: ColumnMappingProps<Field>): ReactElement {
  const { columns, labels, takesSeveral, lacking = [], mapping, onChange } = props;
  const [startsOpen] = useState(lacking.length > 0);
  const options = Object.entries(labels).map(([value, label]) => ({ value, label: String(label) }));
  const current = columns
    .filter(({ header, samples }) => header !== '' || samples.length > 0)
    .map((column) => ({ ...column, field: mapping?.[column.index] ?? column.field }));
  const used = current.filter(({ field }) => field !== 'ignore');

  /** Every column is named, so that changing one does not set the server guessing anew at the others. */
  function assign(index: number, field: Field): void {
    const losesIt = (held: string): boolean => held === field && !takesSeveral?.(field);
    const others = current.map((column) => [column.index, losesIt(column.field) ? 'ignore' : column.field]);
    onChange({ ...Object.fromEntries(others), [index]: field });
  }

  return (
    <>
      {lacking.length > 0 && (
        <Notice tone="warn">
          Say which column holds the {lacking.map((field) => labels[field]?.toLowerCase()).join(', and which the ')}.
        </Notice>
      )}
      <details open={startsOpen} className="group rounded-control border">
        <summary className="flex min-h-control items-center gap-2 rounded-control px-3 py-2">
          <ChevronRight aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-90" />
          <span className="shrink-0 font-medium">
            Columns: {used.length} of {current.length} used
          </span>
          <span className="truncate text-muted">{[...new Set(used.map(({ field }) => labels[field]))].join(', ')}</span>
        </summary>
        <div className="grid grid-cols-1 gap-4 border-t p-3 sm:grid-cols-3">
          {current.map(({ index, header, field, samples }) => (
            <SelectField
              key={index}
              label={<span className="block truncate">{header || columnName(index)}</span>}
              hint={<span className="block truncate">{samples.join(', ') || 'Empty'}</span>}
              options={options}
              value={field}
              onChange={({ target }) => assign(index, target.value as Field)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
