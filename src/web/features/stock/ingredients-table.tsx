import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { useSettings } from '../../platform/office.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Meter } from '../../ui/charts/meter.tsx';
import { Money } from '../../ui/money.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { IngredientLink } from './ingredient-link.tsx';
import { StateBadge } from './state-badge.tsx';
import { costText } from './words.ts';

function IngredientRow({ item }: { item: StockItem }): ReactElement {
  const { currency_code: currency } = useSettings();
  const navigate = useNavigate();
  const { id, onHand, par } = item;
  const value = item.rate !== null && <Money minor={item.valueMinor} currency={currency} />;
  return (
    <Tr
      onClick={({ defaultPrevented, ctrlKey, metaKey }) =>
        defaultPrevented || ctrlKey || metaKey || navigate(`/stock/items/${id}`)
      }
    >
      <Td>
        <div className="flex flex-wrap items-center gap-x-2">
          <IngredientLink id={id} name={item.name} />
          <StateBadge item={item} />
        </div>
        <div className="text-xs text-muted">{item.category}</div>
      </Td>
      <Td numeric>
        <div className="font-semibold">{formatQuantity(item, onHand)}</div>
        <div className="text-xs text-muted sm:hidden">{value}</div>
      </Td>
      <Td numeric className="w-40 text-muted max-md:hidden">
        {par !== null && (
          <div className="ml-auto grid w-28 gap-1">
            {formatQuantity(item, par)}
            <Meter part={Math.min(Math.max(0, onHand), par)} whole={par} />
          </div>
        )}
      </Td>
      <Td numeric className="text-muted max-sm:hidden">
        {costText(item, currency)}
      </Td>
      <Td numeric className="max-sm:hidden">
        {value}
      </Td>
    </Tr>
  );
}

export function IngredientsTable({ items }: { items: readonly StockItem[] }): ReactElement {
  return (
    <Table label="Ingredients">
      <THead>
        <Tr>
          <Th>Ingredient</Th>
          <Th numeric>On hand</Th>
          <Th numeric className="max-md:hidden">
            Par
          </Th>
          <Th numeric className="max-sm:hidden">
            Average cost
          </Th>
          <Th numeric className="max-sm:hidden">
            Value
          </Th>
        </Tr>
      </THead>
      <TBody>
        {items.map((item) => (
          <IngredientRow key={item.id} item={item} />
        ))}
      </TBody>
    </Table>
  );
}
