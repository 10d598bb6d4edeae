import type { ReactElement } from 'react';
import { SelectField } from '../../../ui/select-field.tsx';
import type { MenuView } from '../use-menu.ts';

interface CategoryFilterProps {
  menu: MenuView;
  /** Empty for all of them. */
  value: string;
  onChange: (id: string) => void;
}

export function CategoryFilter({ menu, value, onChange }: CategoryFilterProps): ReactElement {
  const choices = [{ id: '', name: 'All categories', item_count: menu.items.length }, ...menu.categories];
  return (
    <>
      <SelectField
        label="Show category"
        hideLabel
        value={value}
        onChange={({ target }) => onChange(target.value)}
        options={choices.map(({ id, name, item_count }) => ({ value: id, label: `${name} (${item_count})` }))}
        className="sm:max-w-xs xl:hidden"
      />
      <nav
        aria-label="Categories"
        className="sticky top-4 grid max-h-[calc(100dvh-2rem)] grid-cols-1 gap-0.5 overflow-y-auto max-xl:hidden"
      >
        {choices.map(({ id, name, item_count }) => (
          <button
            key={id}
            type="button"
            aria-current={id === value}
            onClick={() => onChange(id)}
            className="flex min-h-8.5 items-center justify-between gap-2 rounded-control px-3 text-left font-medium -outline-offset-2 hover:bg-hover aria-[current=true]:bg-brand-soft aria-[current=true]:text-on-brand-soft"
          >
            <span className="truncate">{name}</span>
            <span className="text-xs font-normal">{item_count}</span>
          </button>
        ))}
      </nav>
    </>
  );
}
