import { Archive, ArchiveRestore, ArrowRightLeft, Ellipsis, Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import { MAIN_PLACE, type Place } from '../../../domain/stock/movement.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { updateStockPlace } from '../../../protocol/routes/stock.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { type StockItem, useIngredients, usePlaces } from '../../platform/stock.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';
import { IngredientLink } from './ingredient-link.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { PlaceDialog } from './place-dialog.tsx';
import { counted } from './words.ts';

const AT_FIRST = 8;

function PlaceMenu({ place }: { place: Place }): ReactElement {
  const { id, name, archived } = place;
  const [renaming, setRenaming] = useState(false);
  const update = useAction(updateStockPlace, { onError: ({ message }) => toast.error(message) });
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`${name}: more`} />} align="end">
        <MenuItem icon={Pencil} onSelect={() => setRenaming(true)}>
          Rename
        </MenuItem>
        {id !== MAIN_PLACE && (
          <MenuItem
            icon={archived ? ArchiveRestore : Archive}
            onSelect={() => update.mutate({ params: { id }, body: { archived: !archived } })}
          >
            {archived ? 'Restore' : 'Archive'}
          </MenuItem>
        )}
      </Menu>
      {renaming && <PlaceDialog place={place} onClose={() => setRenaming(false)} />}
    </>
  );
}

function PlaceCard({ place, items }: { place: Place; items: readonly StockItem[] }): ReactElement {
  const { currency_code } = useSettings();
  const manages = useCan('stock.manage');
  const [showsAll, setShowsAll] = useState(false);
  const held = items.flatMap((item) =>
    place.id in item.places ? [{ item, quantity: item.places[place.id] ?? 0 }] : [],
  );
  const worth = formatMoney(
    sumBy(held, ({ item, quantity }) => costOf(quantity, item.rate)),
    currency_code,
  );
  const summary = held.length > 0 ? `${counted(held.length, 'ingredient')}, worth ${worth}` : 'Empty';
  return (
    <Card
      flush
      aria-label={place.name}
      title={place.name}
      description={place.archived ? 'Archived' : summary}
      actions={manages && <PlaceMenu place={place} />}
      footer={
        !showsAll &&
        held.length > AT_FIRST && (
          <Button size="sm" onClick={() => setShowsAll(true)}>
            Show all {held.length}
          </Button>
        )
      }
    >
      <ul className="divide-y">
        {held.slice(0, showsAll ? undefined : AT_FIRST).map(({ item, quantity }) => (
          <li key={item.id} className="flex min-h-10 items-center justify-between gap-3 px-4 py-2 sm:px-5">
            <IngredientLink id={item.id} name={item.name} />
            <span className={quantity < 0 ? 'whitespace-nowrap text-danger' : 'whitespace-nowrap'}>
              {formatQuantity(item, quantity)}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PlacesView(): ReactElement {
  const places = usePlaces();
  const ingredients = useIngredients();
  const open = places.data?.filter(({ archived }) => !archived) ?? [];
  const moves = useCan('stock.record') && open.length > 1;
  const manages = useCan('stock.manage');
  const [task, setTask] = useState<'add' | 'move' | null>(null);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        {moves && (
          <Button icon={ArrowRightLeft} onClick={() => setTask('move')}>
            Move stock
          </Button>
        )}
        {manages && (
          <Button icon={Plus} onClick={() => setTask('add')}>
            Add a place
          </Button>
        )}
        {open.length === 1 && (
          <p className="text-muted">A bar or a cold room can be a place of its own, and be counted apart.</p>
        )}
      </div>
      <Loaded query={places}>
        {(all) => (
          <Loaded query={ingredients}>
            {(items) => (
              <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
                {[...open, ...all.filter(({ archived }) => archived)].map((place) => (
                  <PlaceCard key={place.id} place={place} items={items} />
                ))}
              </div>
            )}
          </Loaded>
        )}
      </Loaded>
      {task === 'add' && <PlaceDialog place={null} onClose={() => setTask(null)} />}
      {task === 'move' && <MoveDialog places={open} onClose={() => setTask(null)} />}
    </>
  );
}
