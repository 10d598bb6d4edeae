import type { ReactElement } from 'react';
import { withPortion } from '../../../domain/order/tickets.ts';
import type { PortionRecipeView, RecipeView } from '../../../protocol/routes/recipes.ts';
import { Badge } from '../../ui/badge.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { FoodCost, Price } from './figures.tsx';
import { NameButton } from './name-button.tsx';

export interface DishRow extends PortionRecipeView {
  dish: RecipeView;
}

function Row({ row, onOpen }: { row: DishRow; onOpen: () => void }): ReactElement {
  const { dish, name, status, cost, price, margin, food_cost_percent, unpriced, times, ingredients } = row;
  const isAlike =
    dish.portions.filter((other) => !other.times && !other.ingredients).length > 1 && !times && !ingredients;
  const notes = [
    dish.category,
    dish.by_weight && 'For 1 kg',
    status === 'set' && isAlike && dish.parts.length === 0 && 'Same recipe as another portion',
  ];
  return (
    <Tr>
      <Td className="min-w-0!">
        <NameButton name={withPortion(dish.name, name)} onClick={onOpen} />
        <div className="text-xs text-muted">
          {notes.filter(Boolean).join(' · ')}
          {unpriced.length > 0 && <span className="block text-warn">No cost yet: {unpriced.join(', ')}</span>}
        </div>
      </Td>
      <Td numeric className="max-sm:hidden">
        <Price major={price} />
      </Td>
      <Td numeric>
        {status === 'set' && <Price major={cost} />}
        {status === 'missing' && <Badge tone="warn">No recipe</Badge>}
        {status === 'not_needed' && <Badge>None needed</Badge>}
        {status === 'set' && (
          <div className="sm:hidden">
            <FoodCost percent={food_cost_percent} />
          </div>
        )}
      </Td>
      <Td numeric className="max-sm:hidden">
        <FoodCost percent={status === 'set' ? food_cost_percent : null} />
      </Td>
      <Td numeric className="font-semibold">
        <Price major={margin} />
      </Td>
    </Tr>
  );
}

export function DishesTable({
  rows,
  onOpen,
}: {
  rows: readonly DishRow[];
  onOpen: (id: string) => void;
}): ReactElement {
  return (
    <Table label="Dishes">
      <THead>
        <Tr>
          <Th>Dish</Th>
          <Th numeric className="max-sm:hidden">
            Price less tax
          </Th>
          <Th numeric>Cost</Th>
          <Th numeric className="max-sm:hidden">
            Food cost
          </Th>
          <Th numeric>Margin</Th>
        </Tr>
      </THead>
      <TBody>
        {rows.map((row) => (
          <Row key={row.portion_id} row={row} onOpen={() => onOpen(row.dish.id)} />
        ))}
      </TBody>
    </Table>
  );
}
