import { type ReactElement, useMemo, useState } from 'react';
import type { MenuItem } from '../../../../domain/menu/menu.ts';
import { isSoldOut } from '../../../../domain/menu/price-line.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { MoreOnScroll } from '../controls/more-on-scroll.tsx';
import { useSale } from '../sale/use-sale.ts';
import { categoryColour } from './category-list.tsx';
import { MenuTile } from './menu-tile.tsx';

const TILES_AT_A_TIME = 80;

interface MenuGridProps {
  items: readonly MenuItem[];
  highlighted: MenuItem | undefined;
  onPick: (item: MenuItem) => void;
}

export function MenuGrid({ items, highlighted, onPick }: MenuGridProps): ReactElement {
  const { menu, catalogue } = useReplicaState();
  const { type, currency, unsent } = useSale();
  const [shown, setShown] = useState(TILES_AT_A_TIME);
  const colours = useMemo(() => new Map(menu.categories.map(({ id }, place) => [id, categoryColour(place)])), [menu]);
  return (
    <section
      aria-label="Dishes"
      className="relative min-h-0 min-w-0 grow overflow-y-auto overscroll-contain px-3 pt-2 pb-3"
    >
      <div className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-2 xl:grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))]">
        {items.slice(0, shown).map((item) => (
          <MenuTile
            key={item.id}
            item={item}
            orderType={type}
            currency={currency}
            colour={colours.get(item.categoryId)}
            soldOut={isSoldOut(item, catalogue)}
            count={sumBy(unsent, ({ choice }) => (choice.itemId === item.id ? choice.quantity : 0))}
            highlighted={item === highlighted}
            onPick={onPick}
          />
        ))}
      </div>
      {shown < items.length && <MoreOnScroll key={shown} onReached={() => setShown(shown + TILES_AT_A_TIME)} />}
    </section>
  );
}
