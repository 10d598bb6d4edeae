import { memo, type ReactElement } from 'react';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import { Badge } from '../../../ui/badge.tsx';
import { DietMark } from '../../../ui/diet-mark.tsx';
import { Td, Tr } from '../../../ui/table.tsx';
import { PortionPrices } from '../portion-prices.tsx';
import { SoldOutSwitch } from './sold-out-switch.tsx';

interface ItemRowProps {
  item: MenuItemView;
  station: string;
  onOpen: (item: MenuItemView) => void;
}

export const ItemRow = memo(function ItemRow({ item, station, onOpen }: ItemRowProps): ReactElement {
  return (
    <Tr>
      <Td className="relative max-w-0 min-w-32!">
        <div className="flex items-center gap-2.5">
          <DietMark diet={item.diet} />
          {item.picture_url && (
            <img
              src={item.picture_url}
              alt=""
              loading="lazy"
              className="size-9 shrink-0 rounded-lg object-cover max-sm:hidden"
            />
          )}
          <div className="min-w-0">
            <div className="flex flex-wrap items-center gap-x-2">
              <button
                type="button"
                onClick={() => onOpen(item)}
                className="text-left font-medium wrap-anywhere after:absolute after:inset-0 hover:text-brand"
              >
                {item.name}
              </button>
              {item.second_name && <span className="text-muted wrap-anywhere">{item.second_name}</span>}
              {item.combo.length > 0 && <Badge tone="info">Combo</Badge>}
              {item.tax_class === 'alcohol' && <Badge>Alcohol</Badge>}
              {!item.on_menu && <Badge>Off the menu</Badge>}
              {!item.available && <Badge tone="danger">Sold out{item.portions_left === 0 && ' today'}</Badge>}
              {item.available && item.portions_left !== null && <Badge tone="warn">{item.portions_left} left</Badge>}
            </div>
            {item.description && <p className="truncate text-xs text-muted">{item.description}</p>}
          </div>
        </div>
      </Td>
      <Td className="whitespace-nowrap text-muted max-md:hidden">{item.short_code}</Td>
      <Td className="max-w-36 truncate text-muted max-md:hidden">{station}</Td>
      <Td numeric>
        <PortionPrices portions={item.portions} pricedBy={item.priced_by} />
      </Td>
      <Td className="py-0! max-sm:pl-0">
        <SoldOutSwitch item={item} />
      </Td>
    </Tr>
  );
});
