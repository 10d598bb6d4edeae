import { Ban, SearchX, UtensilsCrossed } from 'lucide-react';
import { type MouseEvent, memo, type ReactElement, useMemo, useState } from 'react';
import type { MenuItem } from '../../../../domain/menu/menu.ts';
import { OfficeLink } from '../../../platform/device/needs-connection.tsx';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { t } from '../../../platform/language/translate.ts';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { toast } from '../../../ui/toast.tsx';
import { absorbSecondTap } from '../controls/second-tap.ts';
import { useSteady } from '../controls/use-steady.ts';
import { IncomingBar } from '../incoming/incoming-bar.tsx';
import { SeatBar } from '../order/seat-bar.tsx';
import { rememberLast } from '../sale/remember-last.ts';
import { useScreen } from '../shell/screen.tsx';
import { CategoryList } from './category-list.tsx';
import { MarkingBar } from './marking-bar.tsx';
import { MenuGrid } from './menu-grid.tsx';
import { MenuSearch } from './menu-search.tsx';
import { NoteBar } from './note-bar.tsx';
import { isSafeGuess, parseQuery, search, searchIndex } from './search.ts';
import { useMarking } from './use-marking.ts';
import { usePicking } from './use-picking.tsx';

/** Made at the first search, which keeps it out of the till's start. */
const indexOf = rememberLast(searchIndex);

function NoMenu(): ReactElement {
  if (useReplicaState().settings.closedAt) {
    const description = t('The owner can reopen it under Outlets.');
    return (
      <EmptyState
        className="grow"
        icon={UtensilsCrossed}
        title={t('This outlet is closed')}
        description={description}
      />
    );
  }
  const action = <OfficeLink href="/menu">{t('Add the menu')}</OfficeLink>;
  return (
    <EmptyState
      className="grow"
      icon={UtensilsCrossed}
      title={t('There is nothing to sell yet')}
      description={t('Add dishes in the office, or import a spreadsheet. They appear here at once.')}
      action={action}
    />
  );
}

/** Picking follows the sale, and the rest of the menu is kept from being drawn again with it at each tap. */
export function MenuView(): ReactElement {
  return <Menu addDish={useSteady(usePicking())} />;
}

const Menu = memo(function Menu({ addDish }: { addDish: (item: MenuItem, quantity: number) => void }): ReactElement {
  const { menu } = useReplicaState();
  const { wide } = useScreen();
  const { mark } = useMarking();
  const [categoryId, setCategoryId] = useState<string | null>(null);
  const [typed, setTyped] = useState('');
  const [cursor, setCursor] = useState<number | null>(null);
  const [marking, setMarking] = useState(false);
  const [count, setCount] = useState<number | null>(null);

  const { text, quantity } = parseQuery(typed);
  const index = text ? indexOf(menu.items) : null;
  const items = useMemo(
    () =>
      index ? search(index, text) : menu.items.filter((item) => categoryId === null || item.categoryId === categoryId),
    [menu, index, text, categoryId],
  );
  const guess = text && items[0] && isSafeGuess(items[0], text) ? 0 : -1;
  const highlighted = items[cursor ?? guess];

  function type(next: string): void {
    setTyped(next);
    setCursor(null);
  }

  function switchMarking(on: boolean): void {
    setMarking(on);
    setCount(null);
  }

  async function markDish(item: MenuItem): Promise<void> {
    // From the keyboard, "3*bir" says that three are left.
    if (await mark(item, typed.includes('*') ? quantity : count)) setCount(null);
  }

  function pick(item: MenuItem, tap?: MouseEvent): void {
    // A second tap adds a second dish, but would undo a mark.
    if (marking && tap) absorbSecondTap(tap);
    if (marking) void markDish(item);
    else addDish(item, quantity);
    type('');
  }

  function enter(): void {
    if (highlighted) pick(highlighted);
    else if (text) {
      toast.error(t('No dish has the code “{{text}}”', { text }));
      type('');
    }
  }

  // Tiles get a handler that never changes, so that adding a dish redraws one tile and not all of them.
  const onPick = useSteady(pick);

  if (menu.items.length === 0)
    return (
      <>
        <NoMenu />
        <IncomingBar />
      </>
    );
  return (
    <div className="flex min-h-0 grow flex-col">
      {!wide && <SeatBar />}
      <div className="flex shrink-0 gap-2 px-3 pt-2 pb-1.5 lg:pt-3 lg:pb-1">
        <MenuSearch
          typed={typed}
          onType={type}
          onEnter={enter}
          onMove={(by) => setCursor(Math.max(0, Math.min((cursor ?? guess) + by, items.length - 1)))}
        />
        <Button
          icon={Ban}
          aria-pressed={marking}
          variant={marking ? 'danger' : 'secondary'}
          onClick={() => switchMarking(!marking)}
        >
          <span className="max-sm:sr-only">{t('Mark sold out')}</span>
        </Button>
      </div>
      <div className="flex min-h-0 grow max-lg:flex-col">
        <CategoryList
          menu={menu}
          chosenId={text ? null : categoryId}
          onChoose={(id) => {
            setCategoryId(id);
            type('');
          }}
        />
        {items.length > 0 ? (
          <MenuGrid key={text ? 'found' : categoryId} items={items} highlighted={highlighted} onPick={onPick} />
        ) : (
          <EmptyState
            className="min-h-0 grow overflow-hidden"
            icon={SearchX}
            tone="neutral"
            title={t('No dish matches')}
            description={t('Try fewer letters, or another category.')}
          />
        )}
      </div>
      <IncomingBar />
      {marking ? <MarkingBar count={count} onCount={setCount} onDone={() => switchMarking(false)} /> : <NoteBar />}
    </div>
  );
});
