import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../domain/durations.ts';
import { type Menu, ORDER_TYPES } from '../../domain/menu/menu.ts';
import { catalogueOf } from '../../domain/menu/price-line.ts';
import { addDays, stampAt } from '../../domain/outlet/business-date.ts';
import { newOutletSettings, type OutletSettings } from '../../domain/outlet/outlet.ts';
import { VISITORS_RESTAURANT } from '../../domain/outlet/public-restaurant.ts';
import type { Table } from '../../domain/outlet/table.ts';
import { startTrial } from '../modules/billing/subscriptions.ts';
import { openAccount } from '../modules/credit-accounts/edit.ts';
import { giveSection } from '../modules/floor/sections.ts';
import { saveCategories, saveItems, saveOptionGroup } from '../modules/menu/store.ts';
import { withOutlet } from '../modules/outlets/with-outlet.ts';
import { saveTables, tableDocument, tablesForAreas } from '../modules/tables/tables.ts';
import { instantOf } from '../platform/clock.ts';
import type { Scope } from '../platform/database/scope.ts';
import { newId } from '../platform/ids.ts';
import type { Services } from '../platform/services.ts';
import { closeBusinessDay } from '../workflows/close-day.ts';
import { type Clerk, counterFor } from '../workflows/counter.ts';
import { foundRestaurant } from '../workflows/found-restaurant.ts';
import { withOrderBook } from '../workflows/order-book.ts';
import { seedAudit } from './audit.ts';
import { bookTables } from './bookings.ts';
import { BRANCH_DAYS, type Branch, type DemoChain, openBranch, tradeAtBranch } from './branch.ts';
import { nameGuest, seedCustomers } from './customers.ts';
import { placed, VISITORS_SECTION } from './floor.ts';
import { seedMarkedDays } from './forecast.ts';
import { seedIncoming } from './incoming.ts';
import { slipUp } from './leakage.ts';
import { seedLoyalty } from './loyalty.ts';
import { demoMenu } from './menu.ts';
import { seedOnlinePayments } from './online-payments.ts';
import { seedPayouts } from './payouts.ts';
import { seedPersonnel } from './personnel.ts';
import { takePlace } from './places.ts';
import { connectApps, type DemoApp, priceForApps, sellOnApp } from './platforms.ts';
import { seedRiders } from './riders.ts';
import { cook, type Diner, finishMeal, order, pick, seededRandom } from './sales.ts';
import { workDrawer } from './shifts.ts';
import { keepStock } from './stock.ts';
import { openStorefront } from './storefront.ts';
import { demoTakers, type Taking } from './takers.ts';
import { seedTime } from './time.ts';
import { seedTransfers } from './transfers.ts';

const DAYS = 90;
/** Bumps are a third of a day's commands, and a visitor waits for them all. */
const TIMED_DAYS = 14;
/** On these, most deliveries come through Swiggy and Zomato. */
const APP_DAYS = 28;
/** From Sunday. */
const ORDERS_BY_WEEKDAY = [30, 16, 18, 19, 21, 28, 33];
const BUSY_HOURS = [9, 10, 11, 12, 12, 13, 13, 13, 14, 14, 15, 16, 17, 18, 19, 19, 20, 20, 20, 21, 21, 21, 22, 23];
const TYPES = ['dine_in', 'dine_in', ...ORDER_TYPES, 'takeaway'] as const;

const SETTINGS: OutletSettings = {
  ...newOutletSettings(VISITORS_RESTAURANT.name),
  address: '1 Sample Road, Demo Nagar',
  // Well formed, and made of placeholders.
  gstin: '29AAAAA0000A1ZY',
  fssai: '10000000000000',
  upiId: 'demo@example',
  defaultTaxPpm: 50_000,
  alcoholTaxPpm: 100_000,
  serviceChargePpm: 50_000,
  roundingMinor: 100,
  receiptFooter: 'Demo data. Not a real bill.',
  centralKitchen: true,
  setupComplete: true,
};

interface Demo extends Diner {
  menu: Menu;
  branch: Branch;
  outletId: string;
  clerk: Clerk;
  tables: Table[];
  taking: Taking;
  apps: DemoApp[];
}

async function furnish({ selfHosted, trialDays }: Services, scope: Scope, nowMs: number): Promise<Demo> {
  const owner = { name: 'Demo Owner', email: `demo-${scope.tenantId}@example.com`, passwordHash: null };
  const founding = { owner, settings: SETTINGS, demoExpiresAt: instantOf(nowMs + DAY_MS) };
  const { outletId, staffId } = await foundRestaurant(scope, founding, nowMs);
  await takePlace(scope, nowMs);
  const menu = demoMenu();
  await saveCategories(scope, menu.categories);
  await saveItems(scope, menu.items);
  for (const group of menu.optionGroups) await saveOptionGroup(scope, group);
  await seedOnlinePayments(scope, nowMs);
  const tables = await withOutlet(scope, outletId, async (outlet) => {
    const rows = await tablesForAreas(outlet, [
      { area: 'Main hall', count: 10, capacity: 4 },
      { area: 'Terrace', count: 5, capacity: 6 },
      { area: 'Bar', count: 3, capacity: 2 },
    ]);
    await saveTables(outlet, placed(rows));
    await giveSection(outlet, VISITORS_SECTION, staffId);
    await openStorefront(outlet);
    return rows.map(tableDocument);
  });
  const branch = await openBranch(scope, SETTINGS, menu, nowMs);
  if (!selfHosted) await startTrial(scope, { trialDays }, nowMs);
  const clerk: Clerk = { staffId, name: owner.name, role: 'owner', approver: null };
  const caller = { ...clerk, tenantId: scope.tenantId, outletId, outletIds: null, sessionId: null };
  await openAccount(
    { scope, caller, nowMs },
    { name: 'Demo Office', credit_limit: 2_500_000, opening_balance: 432_000 },
  );
  await seedTime(scope, outletId, SETTINGS, nowMs);
  await seedPersonnel(scope, nowMs);
  const taking = await demoTakers(scope, clerk);
  const apps = await priceForApps(scope, outletId, menu);
  return {
    outletId,
    menu,
    branch,
    clerk,
    tables,
    taking,
    apps,
    catalogue: catalogueOf(menu, []),
    random: seededRandom(1),
  };
}

function midnightOf(date: string): number {
  return Date.parse(`${date}T00:00:00+05:30`);
}

async function trade(scope: Scope, demo: Demo, date: string, nowMs: number): Promise<void> {
  const { random } = demo;
  const isTimed = nowMs - midnightOf(date) < TIMED_DAYS * DAY_MS;
  const hasApps = nowMs - midnightOf(date) < APP_DAYS * DAY_MS;
  const count = Math.round((ORDERS_BY_WEEKDAY[new Date(date).getUTCDay()] ?? 0) * (0.85 + 0.3 * random()));
  const times = Array.from(
    { length: count },
    () => midnightOf(date) + Math.floor((pick(random, BUSY_HOURS) + random()) * HOUR_MS),
  );
  await withOrderBook(scope, demo.outletId, Math.min(nowMs, midnightOf(date) + DAY_MS), async (book) => {
    for (const atMs of times.filter((time) => time < nowMs - 15 * MINUTE_MS).sort((a, b) => a - b)) {
      const [id, type] = [newId(), pick(random, TYPES)];
      if (hasApps && type === 'delivery' && random() < 0.8) {
        sellOnApp(book, demo.apps, random, atMs, isTimed ? demo.clerk : undefined);
        continue;
      }
      const taken = demo.taking(type, atMs);
      order(counterFor(book, id, taken.clerk, stampAt(taken.atMs, SETTINGS)), demo, type, pick(random, demo.tables));
      const counter = counterFor(book, id, demo.clerk, stampAt(atMs, SETTINGS));
      nameGuest(counter, Math.round((nowMs - midnightOf(date)) / DAY_MS));
      if (isTimed) cook(book, counter.order(), demo.clerk);
      if (isTimed) slipUp(book, id, taken.clerk, demo.clerk, atMs);
      finishMeal(counter, demo);
    }
  });
}

function seatGuests(scope: Scope, demo: Demo, nowMs: number): Promise<void> {
  return withOrderBook(scope, demo.outletId, nowMs, async (book) => {
    for (const [index, table] of demo.tables.filter((_, place) => place % 5 === 1).entries()) {
      const stamp = stampAt(nowMs - (13 - 4 * index) * MINUTE_MS, SETTINGS);
      order(counterFor(book, newId(), demo.clerk, stamp), demo, 'dine_in', table);
    }
  });
}

/** Sells through the same commands as a real till, a day to a transaction so that real tills are not held up. */
export async function seedDemo(services: Services, tenantId: string, nowMs: number): Promise<{ staffId: string }> {
  const { database } = services;
  const demo = await database.write(tenantId, (scope) => furnish(services, scope, nowMs));
  const today = stampAt(nowMs, SETTINGS).businessDate;
  const workStock = keepStock({ ...demo, branchId: demo.branch.id });
  for (let daysAgo = DAYS; daysAgo >= 0; daysAgo--) {
    const businessDate = addDays(today, -daysAgo);
    await database.write(tenantId, async (scope) => {
      await workStock(scope, daysAgo, midnightOf(businessDate));
      await trade(scope, demo, businessDate, nowMs);
      await workDrawer(scope, demo, midnightOf(businessDate), nowMs, daysAgo === 0);
      const hasBranch = daysAgo <= BRANCH_DAYS;
      if (hasBranch) await tradeAtBranch(scope, demo.branch, demo.clerk, midnightOf(businessDate), nowMs);
      if (daysAgo === 0) return seatGuests(scope, demo, nowMs);
      const closing = { businessDate, closedBy: demo.clerk.name, note: '', carryOpenOrders: false };
      for (const id of hasBranch ? [demo.outletId, demo.branch.id] : [demo.outletId]) {
        await closeBusinessDay(scope, id, closing, midnightOf(businessDate) + DAY_MS + 20 * MINUTE_MS);
      }
    });
  }
  const { outletId, clerk } = demo;
  const chain: DemoChain = { outletId, branchId: demo.branch.id, clerk, menu: demo.menu, today, nowMs };
  const lastTouches: ((scope: Scope) => Promise<unknown>)[] = [
    (scope) =>
      withOutlet(scope, outletId, async (outlet) => {
        for (const date of [today, addDays(today, 1)]) await bookTables(outlet, demo.tables, midnightOf(date), nowMs);
        await seedCustomers(outlet, clerk.staffId, nowMs);
      }),
    (scope) => seedLoyalty(scope, services.vault, { outletId, staffId: clerk.staffId }, nowMs),
    (scope) => seedRiders(scope, demo, nowMs),
    (scope) => seedPayouts(scope, outletId, nowMs),
    (scope) => connectApps(scope, outletId, nowMs),
    (scope) => seedIncoming(scope, demo, nowMs),
    (scope) => seedTransfers(scope, chain),
    (scope) => seedMarkedDays(scope, outletId, today),
    (scope) => seedAudit(scope, outletId),
  ];
  for (const touch of lastTouches) await database.write(tenantId, touch);
  return clerk;
}
