import { Fragment, type ReactElement, useState } from 'react';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import type { CategoryView } from '../../../../protocol/routes/menu-groups.ts';
import { Button } from '../../../ui/button.tsx';
import { formatCount } from '../../../ui/report/words.ts';
import { Table, TBody, THead, Th, Tr } from '../../../ui/table.tsx';
import { categoryStation } from '../use-menu.ts';
import { ItemRow } from './item-row.tsx';

/** A thousand rows at once would make each key press of a search wait. */
const ROWS_AT_A_TIME = 100;

interface ItemsTableProps {
  /** In their categories' order. */
  items: MenuItemView[];
  categories: CategoryView[];
  onOpen: (item: MenuItemView) => void;
}

export function ItemsTable({ items, categories, onOpen }: ItemsTableProps): ReactElement {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <Table label="Menu items">
        <THead>
          <Tr>
            <Th className="w-full">Item</Th>
            <Th className="max-md:hidden">Code</Th>
            <Th className="max-md:hidden">Station</Th>
            <Th numeric>Price</Th>
            <Th numeric className="max-sm:pl-0">
              Sold out
            </Th>
          </Tr>
        </THead>
        <TBody>
          {items.slice(0, shown).map((item, index) => (
            <Fragment key={item.id}>
              {item.category_id !== items[index - 1]?.category_id && (
                <Tr className="bg-canvas/70">
                  <Th scope="colgroup" colSpan={5} className="font-display text-[0.9375rem] wrap-anywhere">
                    {item.category}
                  </Th>
                </Tr>
              )}
              <ItemRow
                item={item}
                station={item.station ?? categoryStation(categories, item.category)}
                onOpen={onOpen}
              />
            </Fragment>
          ))}
        </TBody>
      </Table>
      {items.length > shown && (
        <div className="flex items-center justify-center gap-3 border-t p-3 text-muted">
          {formatCount(shown)} of {formatCount(items.length)}
          <Button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show more</Button>
        </div>
      )}
    </>
  );
}
