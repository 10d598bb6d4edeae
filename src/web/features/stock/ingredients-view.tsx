import { Boxes, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { searchIngredients } from '../../../domain/stock/search.ts';
import { useCan } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Chip } from '../../ui/chip.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useTrailingInput } from '../../ui/use-trailing-input.ts';
import { IngredientsTable } from './ingredients-table.tsx';
import { StockStats } from './stock-stats.tsx';

const AT_ONCE = 150;

const FILTERS: { id: string; label: string; has: (item: StockItem) => boolean }[] = [
  { id: '', label: 'All', has: ({ archived }) => !archived },
  { id: 'low', label: 'Low', has: ({ low }) => low },
  { id: 'negative', label: 'Below zero', has: ({ onHand }) => onHand < 0 },
  { id: 'uncosted', label: 'No cost', has: ({ rate, archived }) => rate === null && !archived },
  { id: 'archived', label: 'Archived', has: ({ archived }) => archived },
];

function Ingredients({ items }: { items: readonly StockItem[] }): ReactElement {
  const [search, change] = useSearch();
  const [most, setMost] = useState(AT_ONCE);
  const [text = '', show = '', category = ''] = ['q', 'show', 'category'].map((name) => search.get(name) ?? '');
  const searchInput = useTrailingInput(text);
  const filter = FILTERS.find(({ id }) => id === show);
  const found = searchIngredients(items, text).filter(
    (item) => (filter?.has(item) ?? true) && (!category || item.category === category),
  );
  const categories = [...new Set(items.map((item) => item.category))].filter(Boolean).sort();
  return (
    <>
      <StockStats items={items} />
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput
          label="Find by name"
          className="min-w-0 grow basis-44 sm:max-w-72"
          {...searchInput}
          onChange={({ target }) => change({ q: target.value })}
        />
        {categories.length > 1 && (
          <SelectField
            label="Category"
            hideLabel
            className="w-36 sm:w-44"
            value={category}
            onChange={({ target }) => change({ category: target.value })}
            options={[{ value: '', label: 'Any category' }, ...categories.map((value) => ({ value, label: value }))]}
          />
        )}
        <div className="flex flex-wrap gap-2 lg:ml-auto">
          {FILTERS.map(({ id, label, has }) => {
            const count = items.filter(has).length;
            return (
              (count > 0 || id === show || id === '') && (
                <Chip key={id} selected={id === show} onClick={() => change({ show: id })}>
                  {label} {count}
                </Chip>
              )
            );
          })}
        </div>
      </div>
      <Card flush footer={found.length > most && <Button onClick={() => setMost(most + AT_ONCE)}>Show more</Button>}>
        {found.length > 0 ? (
          <IngredientsTable items={found.slice(0, most)} />
        ) : (
          <EmptyState
            icon={SearchX}
            title={show === 'low' && !text && !category ? 'Nothing is low' : 'No ingredient matches that'}
          />
        )}
      </Card>
    </>
  );
}

export function IngredientsView(): ReactElement {
  const manages = useCan('stock.manage');
  const empty = (
    <Card>
      <EmptyState
        icon={Boxes}
        title="No ingredients yet"
        description={`${manages ? 'Start' : 'A manager can start'} with the twenty that cost the most. Once a dish has a recipe, each sale takes its stock.`}
        action={
          manages && (
            <Link to="/stock-import" className={buttonClass({})}>
              Import a spreadsheet
            </Link>
          )
        }
      />
    </Card>
  );
  return (
    <Loaded query={useIngredients()}>{(items) => (items.length > 0 ? <Ingredients items={items} /> : empty)}</Loaded>
  );
}
