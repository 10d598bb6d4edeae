import { PackageX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { nameKey } from '../../../domain/stock/ingredient.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { type KeyIngredientView, listKeyIngredients, setKeyIngredient } from '../../../protocol/routes/recipes.ts';
import { useCan } from '../../platform/office.ts';
import { useAction, useList } from '../../platform/queries.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Card } from '../../ui/card.tsx';
import { Switch } from '../../ui/checkbox.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Pantry } from './pantry.ts';

function Choice({ view, item }: { view: KeyIngredientView; item: StockItem | undefined }): ReactElement {
  const { id, name, dishes, stops_sales, stopped } = view;
  const choose = useAction(setKeyIngredient, { onError: ({ message }) => toast.error(message) });
  const onHand = item && `${formatQuantity(item, item.onHand)} on hand`;
  return (
    <li className="min-w-0">
      <Switch
        label={name}
        hint={[onHand, `in ${dishes} ${dishes === 1 ? 'dish' : 'dishes'}`].filter(Boolean).join(', ')}
        disabled={!useCan('stock.manage')}
        checked={choose.isPending ? choose.variables.body.stops_sales : stops_sales}
        onChange={({ target }) => choose.mutate({ params: { id }, body: { stops_sales: target.checked } })}
      />
      {stopped.length > 0 && <p className="mt-1 text-sm font-medium text-danger">Sold out now: {stopped.join(', ')}</p>}
    </li>
  );
}

export function RunningOutView({ pantry }: { pantry: Pantry }): ReactElement {
  const query = useList(listKeyIngredients);
  const [search, setSearch] = useState('');
  const description =
    'When one that is switched on runs out at this outlet, its dishes are sold out at the tills, online and on delivery apps until more comes in. Choose only those whose stock you keep right.';
  return (
    <Loaded query={query}>
      {(views) =>
        views.length === 0 ? (
          <Card>
            <EmptyState
              icon={PackageX}
              title="No dish has a recipe yet"
              description="Once one has, its ingredients can stop it selling when they run out."
            />
          </Card>
        ) : (
          <Card title="Stop selling when it runs out" description={description}>
            <SearchInput
              label="Find an ingredient"
              className="w-full sm:w-72"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
            <ul className="mt-4 grid grid-cols-1 gap-x-10 gap-y-4 sm:grid-cols-2 xl:grid-cols-3">
              {views
                .filter(({ name }) => nameKey(name).includes(nameKey(search)))
                .map((view) => (
                  <Choice key={view.id} view={view} item={pantry.byId.get(view.id)} />
                ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
