import type { Goods } from '../../../protocol/routes/transfers.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash } from '../../platform/http/refusal.ts';
import { findIngredients, ingredientAmong, quantityOf } from '../stock/ingredients.ts';

export interface Measure {
  ingredientId: string;
  unit: string;
  quantity: number;
}

export async function measureGoods(scope: Scope, lines: Goods): Promise<Measure[]> {
  const found = await findIngredients(
    scope,
    lines.map(({ item_id }) => item_id),
  );
  return lines.map(({ item_id, quantity, unit }, at) => {
    const ingredient = ingredientAmong(found, item_id, `lines.${at}.item_id`);
    if (ingredient.archived) throw clash(`lines.${at}.item_id`, 'archived', `${ingredient.name} is archived`);
    const measured = quantityOf(ingredient, quantity, unit, `lines.${at}.quantity`);
    return { ingredientId: item_id, unit: unit ?? ingredient.unit, quantity: measured };
  });
}
