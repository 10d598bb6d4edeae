import { ONE_UNIT } from '../insight/entry.ts';
import { scale, sumBy } from '../money/arithmetic.ts';

export const DISH_KINDS = {
  Star: { means: 'Popular, high margin', advice: 'Keep it as it is, never run out, and give it the best place.' },
  Workhorse: { means: 'Popular, low margin', advice: 'Raise the price a little, or lower the cost of its recipe.' },
  Puzzle: { means: 'Unpopular, high margin', advice: 'Have staff suggest it, move it up the menu, or rename it.' },
  Dog: { means: 'Unpopular, low margin', advice: 'Rework it, or drop it unless regulars come for it.' },
} as const;
export type DishKind = keyof typeof DISH_KINDS;

export interface Earner {
  /** Thousandths of a unit, above zero. */
  quantity: number;
  /** On all that were sold. */
  marginMinor: number;
}

/** A dish is popular from this part of an even share of the units sold. */
const POPULAR_PERCENT = 70;

export function marginEach({ quantity, marginMinor }: Earner): number {
  return scale(marginMinor, ONE_UNIT, quantity);
}

/** Of one or more dishes. The margin to reach is that of the average unit sold. */
export function quadrants(dishes: readonly Earner[]): {
  popularFrom: number;
  marginFromMinor: number;
  kindOf(dish: Earner): DishKind;
} {
  const quantity = sumBy(dishes, (dish) => dish.quantity);
  const popularFrom = Math.ceil((quantity * POPULAR_PERCENT) / (100 * dishes.length));
  const marginFromMinor = marginEach({ quantity, marginMinor: sumBy(dishes, (dish) => dish.marginMinor) });
  return {
    popularFrom,
    marginFromMinor,
    kindOf(dish) {
      const earnsWell = marginEach(dish) >= marginFromMinor;
      if (dish.quantity >= popularFrom) return earnsWell ? 'Star' : 'Workhorse';
      return earnsWell ? 'Puzzle' : 'Dog';
    },
  };
}
