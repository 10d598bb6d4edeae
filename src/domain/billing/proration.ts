import { scale } from '../money/arithmetic.ts';
import type { BillingLine } from './invoice.ts';
import type { Days } from './period.ts';
import { type Discount, discountMinor } from './promo.ts';
import { itemsOf, type Terms, totalOf } from './terms.ts';

interface Worth {
  items: BillingLine[];
  offMinor: number;
}

function worthOf(terms: Terms | null, discount: Discount | null, days: Days): Worth {
  if (!terms) return { items: [], offMinor: 0 };
  const items = itemsOf(terms).map((item) => ({ ...item, amountMinor: scale(item.amountMinor, days.left, days.of) }));
  return { items, offMinor: discountMinor(discount, terms.cycle, days, totalOf(items)) };
}

function without(items: readonly BillingLine[], others: readonly BillingLine[]): BillingLine[] {
  return items.filter(
    (item) =>
      !others.some(({ description, quantity }) => description === item.description && quantity === item.quantity),
  );
}

export function describeDays({ left, of }: Days): string {
  return `${left} of ${of} days`;
}

/**
 * The lines for going from one set of terms to another for the days that are left; null is no terms at all. Each side
 * is rounded by itself, so changes made on one day cost the same by any route, and undoing one costs nothing.
 */
export function prorate(from: Terms | null, to: Terms | null, discount: Discount | null, days: Days): BillingLine[] {
  const [before, after] = [worthOf(from, discount, days), worthOf(to, discount, days)];
  const part = days.left < days.of ? ` (${describeDays(days)})` : '';
  const offMinor = before.offMinor - after.offMinor;
  const promo = `Promo code ${discount?.code}${offMinor > 0 ? ', on the unused time' : ''}`;
  return [
    ...without(before.items, after.items).map(({ description, quantity, amountMinor }) => ({
      description: `Unused time on ${description}${part}`,
      quantity,
      amountMinor: -amountMinor,
    })),
    ...without(after.items, before.items).map((item) => ({ ...item, description: item.description + part })),
    ...(offMinor === 0 ? [] : [{ description: promo, quantity: 1, amountMinor: offMinor }]),
  ];
}
