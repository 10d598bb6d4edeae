import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { columnName } from '../../../ui/import/column-mapping.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import type { Mapping } from './use-menu-import.ts';

const COLUMNS = Array.from({ length: 26 }, (_, index) => ({ value: String(index), label: columnName(index) }));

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
