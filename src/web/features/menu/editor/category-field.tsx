import { type ReactElement, useState } from 'react';
import { DEFAULT_CATEGORY } from '../../../../domain/menu/menu.ts';
import { SelectField } from '../../../ui/select-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import type { ItemMenuProps } from './item-draft.ts';

export function CategoryField({ form, menu }: ItemMenuProps): ReactElement {
  const [isNew, setNew] = useState(false);
  const names = [...new Set([...menu.categories.map(({ name }) => name), DEFAULT_CATEGORY])];

  function choose(category: string): void {
    setNew(category === '');
    form.set({ category });
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <SelectField
        label="Category"
        options={[...names.map((name) => ({ value: name, label: name })), { value: '', label: 'New category…' }]}
        value={isNew ? '' : form.values.category}
        onChange={({ target }) => choose(target.value)}
      />
      {isNew && <TextField label="New category" hideLabel placeholder="Its name" {...form.text('category')} />}
    </div>
  );
}
