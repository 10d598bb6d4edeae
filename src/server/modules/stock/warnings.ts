import { type Balance, isLow } from '../../../domain/stock/balance.ts';
import type { Movement } from '../../../domain/stock/movement.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import type { Notice } from '../notifications/notify.ts';
import type { BalanceChange } from './followers.ts';

const MOST_NAMED = 8;

export function listed(phrases: readonly string[]): string {
  const more = phrases.length - MOST_NAMED;
  return `${[...phrases.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more`] : [])].join('; ')}.`;
}

/** It is told of when it falls low, and then not again until it is restocked: a void that lifts it is no restocking. */
export function isToldLow(before: Balance, after: Balance, rows: readonly Movement[]): boolean {
  if (isLow(after)) return before.toldLow || !isLow(before);
  if (!before.toldLow) return false;
  const isRestocking = ({ ingredientId, quantity, source, kind }: Movement): boolean =>
    ingredientId === after.ingredientId && quantity > 0 && source.kind !== 'order' && kind !== 'moved';
  return !rows.some(isRestocking);
}

/** One notice for all that fell low together. */
export function lowNotice(outletId: string, changes: readonly BalanceChange[]): Notice | null {
  const fallen = changes.filter(({ before, after }) => after.toldLow && !before.toldLow);
  const [first, second] = fallen;
  if (!first) return null;
  const left = ({ ingredient, after }: BalanceChange): string =>
    `${ingredient.name}: ${after.quantity > 0 ? formatQuantity(ingredient, after.quantity) : 'none'} left`;
  return {
    type: 'ingredient_low',
    title: second ? `${fallen.length} ingredients are running low` : `${first.ingredient.name} is running low`,
    message: listed(fallen.map(left)),
    link: second ? '/stock?show=low' : `/stock/items/${first.ingredient.id}`,
    permission: 'stock.read',
    outletId,
  };
}
