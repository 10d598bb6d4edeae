import { toMajor } from '../../../domain/money/codec.ts';
import { type Balance, isLow } from '../../../domain/stock/balance.ts';
import type { Batch } from '../../../domain/stock/batches.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import { dimensionOf, SMALL_UNITS, sizeOf } from '../../../domain/stock/units.ts';
import type { StockItemView } from '../../../protocol/routes/stock.ts';

export function batchViews(ingredient: Ingredient, batches: readonly Batch[]): StockItemView['batches'] {
  return batches.map(({ code, expiresOn, quantity }) => ({
    code,
    expires_on: expiresOn,
    quantity: toAmount(ingredient, quantity),
  }));
}

export function itemView(ingredient: Ingredient, balance: Balance): StockItemView {
  const { id, name, category, unit, archived } = ingredient;
  const { rate, par, reorderAt } = balance;
  const figure = (quantity: number): number => toAmount(ingredient, quantity);
  // Six decimals of a kilogram would lose the end of a pack's size.
  const small = SMALL_UNITS[dimensionOf(unit)];
  return {
    id,
    name,
    category,
    unit,
    packs: ingredient.packs.map((pack) => ({
      name: pack.name,
      quantity: toAmount(ingredient, pack.quantity, small),
      unit: small,
    })),
    shown_in: ingredient.shownIn,
    shelf_life_days: ingredient.shelfLifeDays,
    archived,
    on_hand: figure(balance.quantity),
    value: toMajor(balance.valueMinor),
    unit_cost: rate === null ? null : toMajor(costOf(sizeOf(unit), rate)),
    rate,
    par: par === null ? null : figure(par),
    reorder_at: reorderAt === null ? null : figure(reorderAt),
    low: !archived && isLow(balance),
    place_id: balance.homePlaceId,
    places: Object.entries(balance.places).map(([place_id, quantity]) => ({ place_id, quantity: figure(quantity) })),
    batches: batchViews(ingredient, balance.batches),
    has_moved: balance.sequence > 0,
  };
}
