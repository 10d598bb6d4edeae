import { formatQuantity, fromAmount } from '../../../domain/stock/quantity.ts';
import type { Unit } from '../../../domain/stock/units.ts';
import { useIngredients } from '../../platform/stock.ts';

type Line = { item_id: string; name: string; unit: Unit; quantity: number };

/** Words a report's line in the pack that its ingredient is shown in, once the ingredients have loaded. */
export function useQuantityText(): (line: Line) => string {
  const byId = new Map(useIngredients().data?.map((item) => [item.id, item]));
  return ({ item_id, name, unit, quantity }) => {
    const plain = { name, unit, packs: [] };
    return formatQuantity(byId.get(item_id) ?? plain, fromAmount(plain, quantity));
  };
}
