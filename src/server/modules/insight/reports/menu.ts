import { groupBy } from '../../../../domain/floor/group-by.ts';
import { type Dish, ONE_UNIT } from '../../../../domain/insight/entry.ts';
import { scale, sumBy } from '../../../../domain/money/arithmetic.ts';
import { DISH_KINDS, marginEach, quadrants } from '../../../../domain/reports/menu-engineering.ts';
import {
  type Cells,
  columnsOf,
  type Findings,
  percentOf,
  type Row,
  type Table,
} from '../../../../domain/reports/table.ts';
import { type DishCost, dishCosts } from '../../recipes/costs.ts';
import { salesBy } from '../../sales-facts/sales-by.ts';
import type { Asking } from './asking.ts';

const GRAMS_PER_KG = 1_000;
/** How a bill names the portion of a dish that is sold by weight. */
const WEIGHED = /(?:^|, )([\d.]+) (k?g) at .+\/kg$/;

interface Sold {
  name: string;
  behind: Row['behind'];
  quantity: number;
  /** Without tax. */
  revenueMinor: number;
  costMinor: number;
  /** Why its cost is not known, or empty. */
  lacks: string;
}

/** An imported line may have only a name, and may name no portion of a dish that has one. */
function costFinder(costs: readonly DishCost[]): (dish: Dish, portion: string) => DishCost | undefined {
  const [byId, byName] = [groupBy(costs, ({ itemId }) => itemId), groupBy(costs, ({ name }) => name.toLowerCase())];
  return ({ itemId, name }, portion) => {
    const portions = byId.get(itemId ?? '') ?? byName.get(name.toLowerCase()) ?? [];
    const named = portions.find(({ portionName }) => portionName.toLowerCase() === portion.toLowerCase());
    return named ?? (portions.length === 1 && portion === '' ? portions[0] : undefined);
  };
}

function lackOf(cost: DishCost | undefined): string {
  if (!cost) return 'Not on the menu now';
  if (cost.status === 'missing') return 'No recipe';
  if (cost.status === 'not_needed') return 'Marked as needing no recipe';
  return cost.unpriced.length > 0 ? 'An ingredient has no cost yet' : '';
}

/** Each outlet's sales at that outlet's costs. */
async function soldAt({ scope, filter }: Asking, outletId: string, isCosted: boolean): Promise<Sold[]> {
  const { rows } = await salesBy(scope, 'portion', { ...filter, outletIds: [outletId] });
  const costOf = costFinder(rows.length > 0 && isCosted ? await dishCosts(scope, outletId) : []);
  return rows.flatMap(({ dish, key, quantity, totalMinor, taxMinor }): Sold[] => {
    if (!dish) return [];
    const [, weight, unit] = WEIGHED.exec(dish.portion) ?? [];
    const grams = weight ? Math.round(Number(weight) * (unit === 'kg' ? GRAMS_PER_KG : 1)) : GRAMS_PER_KG;
    const portion = dish.portion.replace(WEIGHED, '');
    const cost = costOf(dish, portion);
    return [
      {
        name: [dish.name, portion].filter(Boolean).join(', '),
        behind: weight ? { by: 'item', key: dish.name } : { by: 'portion', key },
        quantity,
        revenueMinor: totalMinor - taxMinor,
        costMinor: scale(cost?.costMinor ?? 0, quantity * grams, ONE_UNIT * GRAMS_PER_KG),
        lacks: isCosted ? lackOf(cost) : 'Its costs are in another currency',
      },
    ];
  });
}

function together(name: string, parts: readonly Sold[]): Sold & { marginMinor: number } {
  const [revenueMinor, costMinor] = [sumBy(parts, (one) => one.revenueMinor), sumBy(parts, (one) => one.costMinor)];
  const quantity = sumBy(parts, (one) => one.quantity);
  const lacks = parts[0]?.lacks || (quantity > 0 ? '' : 'None sold whole');
  return {
    name,
    behind: parts[0]?.behind,
    quantity,
    revenueMinor,
    costMinor,
    marginMinor: revenueMinor - costMinor,
    lacks,
  };
}

function uncostedTable(dishes: readonly Sold[]): Table {
  const cells = ({ name, lacks, quantity, revenueMinor }: Sold): Cells => ({
    ...{ name, lacks },
    ...{ quantity: quantity / ONE_UNIT, revenue: revenueMinor },
  });
  return {
    key: 'uncosted',
    title: 'Dishes with no cost',
    description: 'These are not on the chart. Give a dish its recipe to see its margin.',
    columns: columnsOf({
      name: ['Dish', 'text'],
      lacks: ['Why', 'text'],
      quantity: ['Sold', 'number'],
      revenue: ['Revenue', 'money'],
    }),
    measure: 'revenue',
    rows: dishes.map((dish) => ({ key: `${dish.name} ${dish.lacks}`, cells: cells(dish), behind: dish.behind })),
    total: cells({ ...together('Total', dishes), lacks: '' }),
  };
}

export async function menuReport(asking: Asking): Promise<Findings> {
  const sold: Sold[] = [];
  for (const { id, settings } of asking.outlets) {
    sold.push(...(await soldAt(asking, id, settings.currency === asking.filter.currency)));
  }
  const dishes = [...groupBy(sold, ({ name, lacks }) => `${name}\n${lacks}`).values()]
    .map((parts) => together(parts[0]?.name ?? '', parts))
    .sort((a, b) => b.marginMinor - a.marginMinor);
  const [costed, uncosted] = [dishes.filter(({ lacks }) => !lacks), dishes.filter(({ lacks }) => lacks)];
  const all = together('Total', costed);
  const lines = costed.length > 0 ? quadrants(costed) : null;
  const cells = (dish: typeof all, kind: string | null): Cells => ({
    name: dish.name,
    kind,
    margin: dish.marginMinor,
    quantity: dish.quantity / ONE_UNIT,
    each: dish.quantity > 0 ? marginEach(dish) : null,
    revenue: dish.revenueMinor,
    food_cost: percentOf(dish.costMinor, dish.revenueMinor),
  });
  return {
    headlines: [
      { label: 'Margin', type: 'money', value: lines && all.marginMinor },
      { label: 'Food cost', type: 'percent', value: percentOf(all.costMinor, all.revenueMinor), lowerIsBetter: true },
      { label: 'Dishes with a cost', type: 'number', value: costed.length },
      { label: 'Dishes without', type: 'number', value: uncosted.length, lowerIsBetter: true },
    ],
    marks: lines
      ? [
          { label: 'Popular from', type: 'number', value: lines.popularFrom / ONE_UNIT },
          { label: 'Average margin', type: 'money', value: lines.marginFromMinor },
        ]
      : [],
    tables: [
      {
        key: 'dishes',
        title: 'Dishes by margin',
        description: "Revenue is after discounts and without tax. Margin is that less the recipe at today's costs.",
        columns: columnsOf({
          name: ['Dish', 'text'],
          kind: ['Kind', 'text'],
          margin: ['Margin', 'money'],
          quantity: ['Sold', 'number'],
          each: ['Margin on one', 'money'],
          revenue: ['Revenue', 'money'],
          food_cost: ['Food cost', 'percent'],
        }),
        measure: 'margin',
        rows: costed.map((dish) => ({
          key: dish.name,
          cells: cells(dish, lines?.kindOf(dish) ?? null),
          behind: dish.behind,
        })),
        total: cells(all, null),
      },
      uncostedTable(uncosted.sort((a, b) => b.revenueMinor - a.revenueMinor)),
    ],
    notes: [
      'A dish is popular from 70% of an even share of the units sold. Its margin is high from that of the average unit.',
      "Add-ons count in a dish's revenue and not in its cost. Platforms' commission is in neither. Dishes that sold nothing are left out.",
      ...Object.entries(DISH_KINDS).map(([kind, { means, advice }]) => `${kind}: ${means.toLowerCase()}. ${advice}`),
    ],
  };
}
