import { describe, expect, test } from 'vitest';
import { mergeTotals } from '../../src/domain/books/totals.ts';
import { finishedHours } from '../../src/domain/dashboard/hours.ts';
import { usualLayout } from '../../src/domain/dashboard/layout.ts';
import { ALL_TIME, totalsBetween } from '../../src/server/modules/books/day-totals.ts';
import { monthTotalsFault, quickBooks } from '../../src/server/modules/books/month-totals.ts';
import { catchUp } from '../../src/server/modules/sales-facts/catch-up.ts';
import { hire, signUp } from '../support/client.ts';
import { sqlAs } from '../support/own-sql.ts';
import { addItem, expectRefusal, placeOrder, sell } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const LAYOUT = '/api/dashboard/layout';

const idsOf = (widgets) => widgets.map(({ id }) => id);
const at = (moment) => server.setTime(`2026-${moment}:00+05:30`);

describe('layouts', () => {
  test("are each person's own, and follow what they may see", async () => {
    const owner = await signUp(server.url);
    const manager = await hire(owner, 'manager');
    const usual = await owner.ok.get(LAYOUT);
    expect(usual.saved).toBe(false);

    const widgets = [
      { id: 'tax', width: 4, height: 3 },
      { id: 'sold_out', width: 1, height: 1 },
    ];
    await manager.ok.put(LAYOUT, { widgets });
    expect(await manager.ok.get(LAYOUT)).toEqual({ widgets, saved: true });
    expect(await owner.ok.get(LAYOUT)).toEqual(usual);

    for (const wrong of [
      [{ ...widgets[0], id: 'constructor' }],
      [{ ...widgets[0], width: 5 }],
      [...widgets, ...widgets],
      'tax',
    ]) {
      expect((await manager.put(LAYOUT, { widgets: wrong })).status).toBe(400);
    }
    await owner.ok.put(`/api/staff/${manager.staff.id}`, { role: 'kitchen' });
    expectRefusal(await manager.put(LAYOUT, { widgets }), 403, 'forbidden');
    expect(idsOf((await manager.ok.get(LAYOUT)).widgets)).toEqual(['sold_out']);

    await manager.ok.put(LAYOUT, { widgets: [] });
    expect(await manager.ok.get(LAYOUT)).toEqual({ widgets: [], saved: true });
    expect(idsOf((await manager.ok.delete(LAYOUT)).widgets)).toEqual(['tickets', 'sold_out', 'my_hours']);
  });

  test('a storekeeper starts with stock, and only a chain with its outlets', () => {
    const storekeeper = { role: 'custom', permissions: ['time.clock', 'stock.read'] } as const;
    expect(idsOf(usualLayout(storekeeper, 1))).toEqual(['low_stock', 'expiring', 'food_cost', 'my_hours']);
    const hasOutlets = (count) => idsOf(usualLayout({ role: 'owner' }, count)).includes('outlets');
    expect([hasOutlets(1), hasOutlets(2)]).toEqual([false, true]);
  });
});

test('the finished hours of a day that starts on the half hour', () => {
  expect(finishedHours('04:30', '04:45')).toEqual([]);
  expect(finishedHours('04:30', '06:10')).toEqual([4, 5]);
  expect(finishedHours('04:30', '04:10')).toHaveLength(23);
});

test('comparisons, months that are summed or behind, and tickets', async () => {
  at('05-27T12:00');
  const owner = await signUp(server.url);
  const tenantId = owner.user.restaurantId;
  const { database } = server.services;
  const [{ id: outletId }] = await owner.ok.get('/api/outlets');
  const dish = await addItem(owner, 100, { tax_rate: 0 });
  const sellAt = (moment, quantity) => {
    at(moment);
    return sell(owner, [[dish, quantity]]);
  };
  const expectBooksAgree = () =>
    database.report(tenantId, async (scope) => {
      const books = await quickBooks(scope, outletId);
      const sorted = (totals) =>
        mergeTotals(totals)
          .map((total) => JSON.stringify(Object.entries(total).sort()))
          .sort();
      for (const range of [
        ALL_TIME,
        { from: '2026-05-01', to: '2026-06-01' },
        { from: '2026-05-29', to: '2026-06-30' },
      ]) {
        for (const only of ['items', 'without items'] as const) {
          expect(sorted(await books.totals(range, only))).toEqual(
            sorted(await totalsBetween(scope, outletId, range, only)),
          );
        }
      }
    });

  await sellAt('05-27T12:00', 1);
  await catchUp(database, tenantId);
  await sellAt('05-28T12:00', 2);
  await catchUp(database, tenantId);
  await sellAt('05-28T20:00', 4);
  await sellAt('06-01T12:00', 8);
  await sellAt('06-04T13:00', 16);
  await sellAt('06-04T15:00', 32);
  await expectBooksAgree();
  await catchUp(database, tenantId);
  await expectBooksAgree();
  await sqlAs(
    server,
    owner,
    ...['sources', 'entries', 'sums'].map((name) => `delete from sales_${name} where tenant_id = '${tenantId}'`),
  );
  await expectBooksAgree();
  await catchUp(database, tenantId);
  await expectBooksAgree();

  const { comparison, total } = await owner.ok.get('/api/analytics/dashboard');
  expect(total).toBe(5600);
  expect(comparison).toMatchObject({
    today: { until_hour: 15, now: { orders: 1, total: 1600 }, before: { orders: 1, total: 200, average_bill: 200 } },
    period: { now: { total: 800 }, before: { total: 100 } },
    weeks_back: 1,
  });
  expect(comparison.by_day.map((day) => day.total)).toEqual([0, 0, 0, 0, 0, 100, 600]);
  const longest = await owner.ok.get('/api/analytics/dashboard?period=999d');
  expect(longest).toMatchObject({ total: 6300, top_items: [{ quantity: 63 }], comparison: { weeks_back: 143 } });

  const fault = () => database.report(tenantId, (scope) => monthTotalsFault(scope, outletId));
  expect(await fault()).toBeNull();
  const alter = (by) =>
    sqlAs(server, owner, `update month_totals set count = count + ${by} where tenant_id = '${tenantId}'`);
  await alter(1);
  expect(await fault()).toBe('the monthly totals of 2026-05 were altered');
  await alter(-1);

  // Paid for and not yet cooked, as at a counter, still counts.
  await placeOrder(owner, [dish]);
  const { count, late, oldest } = await owner.ok.get('/api/dashboard/tickets');
  expect([count, late, oldest.map(({ minutes }) => minutes)]).toEqual([3, 1, [120, 0, 0]]);
});
