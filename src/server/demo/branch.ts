import { HOUR_MS, MINUTE_MS } from '../../domain/durations.ts';
import type { Menu } from '../../domain/menu/menu.ts';
import { menuAt, onSale } from '../../domain/menu/overrides.ts';
import { type ChangeLine, overridesAfter, pricedIn, pricesByPercentage } from '../../domain/menu/planned-change.ts';
import { catalogueOf } from '../../domain/menu/price-line.ts';
import { stampAt } from '../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../domain/outlet/outlet.ts';
import type { Table } from '../../domain/outlet/table.ts';
import { saveOverrides } from '../modules/menu/store.ts';
import { addOutlet } from '../modules/outlets/outlets.ts';
import { withOutlet } from '../modules/outlets/with-outlet.ts';
import { saveTables, tableDocument, tablesForAreas } from '../modules/tables/tables.ts';
import type { Scope } from '../platform/database/scope.ts';
import { newId } from '../platform/ids.ts';
import { type Clerk, counterFor } from '../workflows/counter.ts';
import { withOrderBook } from '../workflows/order-book.ts';
import { type Diner, finishMeal, order, pick, seededRandom } from './sales.ts';

export const BRANCH_DAYS = 21;
const HOURS = [11, 12, 13, 13, 14, 18, 19, 20, 20, 21];
const TYPES = ['takeaway', 'takeaway', 'dine_in', 'delivery'] as const;
const CHEAPER = { changePpm: -100_000, stepMinor: 500, rounding: 'nearest' } as const;

/** The first outlet is the central kitchen, and supplies the branch. */
export interface DemoChain {
  outletId: string;
  branchId: string;
  clerk: Clerk;
  menu: Menu;
  today: string;
  nowMs: number;
}

export interface Branch extends Diner {
  id: string;
  tables: Table[];
}

/** It has no bar, and its curries and rice cost a tenth less. */
function departures(menu: Menu): ChangeLine[] {
  const names = new Map(menu.categories.map(({ id, name }) => [id, name]));
  return pricedIn(menu).flatMap(({ subjectId, id, name, categoryId, price }): ChangeLine[] => {
    const category = names.get(categoryId ?? '');
    if (category === 'Bar') return [{ kind: 'menu', subjectId, name, onMenu: false }];
    if (category !== 'Curries' && category !== 'Rice') return [];
    return [{ kind: 'price', subjectId, id, name, from: price, to: pricesByPercentage(price, CHEAPER) }];
  });
}

export async function openBranch(scope: Scope, first: OutletSettings, menu: Menu, nowMs: number): Promise<Branch> {
  const own = {
    name: 'Demo Express',
    address: '2 Sample Street, Demo Nagar',
    centralKitchen: false,
    serviceChargePpm: 0,
  };
  const id = await addOutlet(scope, { ...first, ...own }, nowMs);
  const overrides = overridesAfter(new Map(), departures(menu));
  await saveOverrides(scope, id, overrides);
  const tables = await withOutlet(scope, id, async (outlet) => {
    const rows = await tablesForAreas(outlet, [{ area: 'Counter', count: 2, capacity: 4 }]);
    await saveTables(outlet, rows);
    return rows.map(tableDocument);
  });
  return { id, tables, catalogue: catalogueOf(onSale(menuAt(menu, overrides)), []), random: seededRandom(2) };
}

export function tradeAtBranch(
  scope: Scope,
  branch: Branch,
  clerk: Clerk,
  midnightMs: number,
  nowMs: number,
): Promise<void> {
  const { random } = branch;
  const times = Array.from(
    { length: pick(random, [4, 5, 6, 7]) },
    () => midnightMs + Math.floor((pick(random, HOURS) + random()) * HOUR_MS),
  );
  return withOrderBook(scope, branch.id, Math.min(nowMs, midnightMs + 24 * HOUR_MS), async (book) => {
    for (const atMs of times.filter((time) => time < nowMs - 15 * MINUTE_MS).sort((a, b) => a - b)) {
      const counter = counterFor(book, newId(), clerk, stampAt(atMs, book.outlet.settings));
      order(counter, branch, pick(random, TYPES), pick(random, branch.tables));
      finishMeal(counter, branch);
    }
  });
}
