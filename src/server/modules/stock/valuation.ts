import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import { scaleQuantity, sizeOf } from '../../../domain/stock/units.ts';
import type { Valuation } from '../../../protocol/routes/stock.ts';
import type { SheetToWrite, SheetValue } from '../../platform/files/write-sheet.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { findIngredients } from './ingredients.ts';
import { holdingsOn } from './sums.ts';

export async function valuationOn({ scope, caller, nowMs }: Request, asked: string | undefined): Promise<Valuation> {
  const settings = await loadSettings(scope, caller.outletId);
  const date = asked ?? stampAt(nowMs, settings).businessDate;
  const [ingredients, holdings] = await Promise.all([findIngredients(scope), holdingsOn(scope, caller.outletId, date)]);
  const held = [...ingredients.values()].flatMap((ingredient) => {
    const holding = holdings.get(ingredient.id);
    return holding && (holding.quantity !== 0 || holding.valueMinor !== 0) ? [{ ingredient, ...holding }] : [];
  });
  const categories = new Map<string, number>();
  for (const { ingredient, valueMinor } of held) {
    categories.set(ingredient.category, (categories.get(ingredient.category) ?? 0) + valueMinor);
  }
  return {
    date,
    currency: settings.currency,
    total: toMajor(sumBy(held, ({ valueMinor }) => valueMinor)),
    categories: [...categories]
      .sort((a, b) => b[1] - a[1])
      .map(([category, minor]) => ({ category, value: toMajor(minor) })),
    items: held.map(({ ingredient, quantity, valueMinor }) => {
      const { id: item_id, name, category, unit } = ingredient;
      const costed = Math.sign(valueMinor) * Math.sign(quantity) > 0;
      const unit_cost = costed ? toMajor(scaleQuantity(Math.abs(valueMinor), sizeOf(unit), Math.abs(quantity))) : null;
      return {
        item_id,
        name,
        category,
        unit,
        quantity: toAmount(ingredient, quantity),
        unit_cost,
        value: toMajor(valueMinor),
      };
    }),
  };
}

export function valuationSheet({ date, currency, items }: Valuation): SheetToWrite {
  const money = (major: number | null): SheetValue => (major === null ? null : { amountMinor: minorOf(major) });
  return {
    name: 'Stock valuation',
    header: ['Date', 'Ingredient', 'Category', 'Quantity', 'Unit', 'Unit cost', 'Value', 'Currency'],
    rows: items.map(({ name, category, quantity, unit, unit_cost, value }) => [
      date,
      name,
      category,
      quantity,
      unit,
      money(unit_cost),
      money(value),
      currency,
    ]),
  };
}
