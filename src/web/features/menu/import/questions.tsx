import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import type { ImportRequest, Mapping } from './use-menu-import.ts';
import { columnName } from './words.ts';

type Decimal = NonNullable<ImportRequest['decimal']>;

const DECIMALS = [
  { value: '', label: 'Choose…', disabled: true },
  { value: 'point', label: 'A point, as in 1,250.50' },
  { value: 'comma', label: 'A comma, as in 1.250,50' },
];

const COLUMNS = Array.from({ length: 26 }, (_, index) => ({ value: String(index), label: columnName(index) }));

export function DecimalQuestion({
  value,
  onChange,
}: {
  value?: Decimal;
  onChange: (decimal: Decimal) => void;
}): ReactElement {
  return (
    <SelectField
      label="Which mark comes before the decimals?"
      hint="Some prices in this file can be read in two ways."
      options={DECIMALS}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value as Decimal)}
      className="sm:max-w-sm"
    />
  );
}

/** For a file that could not be read at all, whose columns the server therefore has not described. */
export function ColumnsQuestion({
  refused,
  onChange,
}: {
  refused: boolean;
  onChange: (mapping: Mapping) => void;
}): ReactElement {
  const [name, setName] = useState('0');
  const [price, setPrice] = useState('1');
  return (
    <>
      <Notice
        tone="warn"
        title={refused ? 'Those columns do not hold names and prices' : 'We could not find the names and prices'}
      >
        Say which columns hold them, or head them Name and Price and choose the file again.
      </Notice>
      <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-3">
        <SelectField
          label="Names are in"
          options={COLUMNS}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <SelectField
          label="Prices are in"
          options={COLUMNS}
          value={price}
          onChange={({ target }) => setPrice(target.value)}
        />
        <Button onClick={() => onChange({ [Number(name)]: 'name', [Number(price)]: 'price' })}>Read it again</Button>
      </div>
    </>
  );
}
