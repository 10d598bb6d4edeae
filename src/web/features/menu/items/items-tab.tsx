import { SearchX } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import { useSearch } from '../../../platform/search.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { counted } from '../../../ui/report/words.ts';
import { SearchInput } from '../../../ui/search-input.tsx';
import type { MenuView } from '../use-menu.ts';
import { CategoryFilter } from './category-filter.tsx';
import { itemFinder } from './find-items.ts';
import { ItemsTable } from './items-table.tsx';

export function ItemsTab({ menu, onOpen }: { menu: MenuView; onOpen: (item: MenuItemView) => void }): ReactElement {
  const [search, changeSearch] = useSearch();
  const [typed, setTyped] = useState('');
  const [onlySoldOut, setOnlySoldOut] = useState(false);
  const words = useDeferredValue(typed).trim();
  const find = useMemo(() => itemFinder(menu), [menu]);

  // A search looks through the whole menu, whichever category was open.
  const category = words ? undefined : menu.categories.find(({ id }) => id === search.get('category'));
  const items = find(words).filter(
    (item) => (!category || item.category_id === category.id) && !(onlySoldOut && item.available),
  );

  function showCategory(id: string): void {
    setTyped('');
    setOnlySoldOut(false);
    changeSearch({ category: id });
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-5 gap-y-3 xl:grid-cols-[13rem_minmax(0,1fr)]">
      <CategoryFilter menu={menu} value={category?.id ?? ''} onChange={showCategory} />
      <Card flush>
        <div className="flex items-center gap-2 border-b p-3">
          <SearchInput
            label="Search the menu"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            className="max-w-sm grow"
          />
          <Chip selected={onlySoldOut} onClick={() => setOnlySoldOut(!onlySoldOut)}>
            Sold out ({menu.items.filter(({ available }) => !available).length})
          </Chip>
          <p role="status" className="ml-auto pr-2 text-sm whitespace-nowrap text-muted max-sm:sr-only">
            {counted(items.length, 'item')}
          </p>
        </div>
        {items.length > 0 ? (
          <ItemsTable key={`${category?.id} ${words}`} items={items} categories={menu.categories} onOpen={onOpen} />
        ) : (
          <EmptyState
            icon={SearchX}
            tone="neutral"
            title={words || onlySoldOut ? 'No item matches' : 'This category is empty'}
            description={
              words || onlySoldOut ? 'Search by name, category or short code.' : 'An item added now goes into it.'
            }
            action={<Button onClick={() => showCategory('')}>Show the whole menu</Button>}
          />
        )}
      </Card>
    </div>
  );
}
