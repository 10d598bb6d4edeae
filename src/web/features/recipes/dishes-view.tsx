import { CookingPot, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { foodCostPercent } from '../../../domain/recipes/costs.ts';
import { nameKey } from '../../../domain/stock/ingredient.ts';
import type { RecipeView } from '../../../protocol/routes/recipes.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Stat } from '../../ui/stat.tsx';
import { DishesTable, type DishRow } from './dishes-table.tsx';
import { HIGH_PERCENT, namesIn } from './figures.tsx';

const ROWS_AT_ONCE = 300;
const SORTS = [
  { value: 'menu', label: 'Menu' },
  { value: 'cost', label: 'Food cost' },
  { value: 'margin', label: 'Margin' },
] as const;
type Sort = (typeof SORTS)[number]['value'];

/** Highest first, and those with no figure last. */
const RANKS: Record<Sort, (row: DishRow) => number> = {
  menu: () => 0,
  cost: ({ food_cost_percent }) => food_cost_percent ?? -1,
  margin: ({ margin }) => margin ?? Number.MIN_SAFE_INTEGER,
};

function Stats({ dishes, rows }: { dishes: readonly RecipeView[]; rows: readonly DishRow[] }): ReactElement {
  const done = dishes.filter(({ portions }) => portions.every(({ status }) => status !== 'missing')).length;
  const costed = rows.filter(({ cost, price }) => cost && price > 0);
  const percent = foodCostPercent(
    sumBy(costed, ({ cost }) => minorOf(cost ?? 0)),
    sumBy(costed, ({ price }) => minorOf(price)),
  );
  const high = rows.filter(({ food_cost_percent }) => (food_cost_percent ?? 0) > HIGH_PERCENT).length;
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      <Stat label="Recipes done" value={`${done} of ${dishes.length}`} />
      <Stat label="Food cost" value={percent === null ? '–' : `${percent.toFixed(1)}%`} hint="Of one of everything" />
      <Stat label={`Above ${HIGH_PERCENT}%`} value={high} hint="Dishes and portions" className="max-sm:hidden" />
    </div>
  );
}

export function DishesView({
  dishes,
  onOpen,
}: {
  dishes: readonly RecipeView[];
  onOpen: (id: string) => void;
}): ReactElement {
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<Sort>('menu');
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  if (dishes.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={CookingPot}
          title="No dishes yet"
          description="Add them under Menu, then say here what goes into each."
        />
      </Card>
    );
  }
  const rows = dishes.flatMap((dish) => dish.portions.map((portion): DishRow => ({ ...portion, dish })));
  const wanted = nameKey(search);
  const found = rows
    .filter(({ dish, ingredients }) => {
      return nameKey(`${dish.name} ${dish.category} ${namesIn(ingredients ?? dish.ingredients)}`).includes(wanted);
    })
    .sort((one, other) => RANKS[sort](other) - RANKS[sort](one));
  return (
    <div className="grid grid-cols-1 gap-4">
      <Stats dishes={dishes} rows={rows} />
      <div className="flex flex-wrap justify-between gap-3">
        <SearchInput
          label="Find by dish or ingredient"
          className="w-full sm:w-72"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Segmented label="Sort by" value={sort} onChange={setSort} options={SORTS} className="max-sm:w-full" />
      </div>
      <Card flush>
        {found.length > 0 ? (
          <DishesTable rows={found.slice(0, shown)} onOpen={onOpen} />
        ) : (
          <EmptyState icon={SearchX} title="No dish matches that" />
        )}
      </Card>
      {found.length > shown && (
        <Button className="justify-self-center" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more
        </Button>
      )}
    </div>
  );
}
