import { expect, onTestFinished, test } from 'vitest';
import { callWaiter } from '../../src/server/modules/incoming/calls.ts';
import { withdrawOrder } from '../../src/server/modules/incoming/queue.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { handIn, inBook } from '../support/incoming.ts';
import { expectUsable, OWN_SERVER, useApp } from './support.ts';
import { taps } from './taps.ts';
import {
  addDishes,
  button,
  dish,
  goTo,
  openRestaurant,
  openTill,
  orderPanel,
  printed,
  sheet,
  shows,
} from './till-steps.ts';

const app = useApp(OWN_SERVER);
const SWIGGY = { channel: 'swiggy', orderType: 'delivery', paidBy: 'platform' };

/** Orders go straight into the server's database, so that this depends on no one channel. */
async function restaurant(settings?) {
  const owner = await openRestaurant(app.url, settings);
  const server = { services: { database: await openDatabase(app.storage), clock: Date.now } };
  onTestFinished(() => server.services.database.close());
  async function announced(change) {
    const result = await change;
    // The server did not see the write, and would leave the till to find it at its next poll.
    await owner.ok.put('/api/incoming-rules', {});
    return result;
  }
  const items = [owner.dishes['Masala Dosa'], owner.dishes['Filter Coffee']];
  const [{ id }] = await owner.all('/api/tables');
  return {
    owner,
    table: { id, name: '1' },
    arrive: (fields) => announced(handIn(server, owner, items, fields)),
    book: (work) => announced(inBook(server, owner, work)),
    incoming: async (one) => (await owner.all('/api/incoming-orders')).find(({ id }) => id === one.id),
  };
}

/** Counts notes, in a browser that like a cashier's is silent until it is touched. */
const listen = (page) =>
  page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
      }
    };
    window.notes = 0;
    OscillatorNode.prototype.start = () => void window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });

test('a Swiggy order rings until accepted in 1 tap, beside a sale, and goes to its rider in 1 tap', async () => {
  const { owner, arrive, book, incoming } = await restaurant({ kitchen_display: false });
  const page = await app.page({ as: owner, size: 'tablet' });
  await listen(page);
  await page.clock.install();
  await openTill(page);
  const bar = page.getByRole('region', { name: 'New order' });
  const notes = () => page.evaluate(() => window.notes);
  const keys = () =>
    Promise.all([dish(page, 'Lager'), button(page, 'Jain'), button(page, 'Pay')].map((key) => key.boundingBox()));
  const before = await keys();

  const swiggy = await arrive({ ...SWIGGY, reference: '4821', remark: 'The rider is on the way' });
  await shows(bar, 'Swiggy 4821', '₹168', /1[45]:\d\d left/);
  await page.getByText('Orders cannot ring until you touch the screen').waitFor();
  expect([await notes(), await keys()]).toEqual([0, before]);
  await addDishes(page, 'Lager');
  await expect.poll(notes).toBeGreaterThan(0);
  const once = await notes();
  await page.clock.fastForward(4_000);
  await expect.poll(notes).toBeGreaterThan(once);
  await expectUsable(page);

  const accept = async () => expect(await taps(page, () => button(bar, /^Accept/).click())).toBe(1);
  expect(await printed(page, accept)).toMatch(/Swiggy 4821 Due \d\d:\d\d .*Masala Dosa/i);
  await bar.waitFor({ state: 'detached' });
  expect(await incoming(swiggy)).toMatchObject({ state: 'accepted', prep_minutes: 20 });
  await shows(orderPanel(page), 'Lager');
  const answered = await notes();
  await page.clock.fastForward(4_000);
  expect(await notes()).toBe(answered);

  await goTo(page, 'Orders');
  await shows(
    page.getByRole('region', { name: 'Paid, to hand over' }),
    'Swiggy 4821',
    'Due',
    'The rider is on the way',
  );
  expect(await taps(page, () => button(page, 'Handed to rider').click())).toBe(1);
  const { order_id } = await incoming(swiggy);
  await expect.poll(async () => (await owner.ok.get(`/api/orders/${order_id}`)).status).toBe('completed');

  // A rule accepts the next, so no till has printed it; then its platform takes it back.
  await owner.ok.put('/api/incoming-rules', { automatic: [{ channel: 'zomato' }] });
  const zomato = await arrive({ ...SWIGGY, channel: 'zomato', reference: '77' });
  await page.getByText('Zomato 77 has gone to the kitchen').waitFor();
  await page.clock.fastForward(8_000);
  expect(await printed(page, () => button(page, 'Print kitchen tickets').click())).toMatch(/Zomato 77/i);
  await book((held) => withdrawOrder(held, zomato.id, 'The customer cancelled'));
  await shows(page.getByRole('alert'), 'Zomato 77 was cancelled');

  await page.context().setOffline(true);
  await page.clock.fastForward(10_000);
  await page.getByText('Delivery apps are cut off until this till is back online').waitFor();
});

test("on a phone, orders are read, retimed and rejected, and a table's call stays until it is cleared", async () => {
  const { owner, table, arrive, book, incoming } = await restaurant();
  const page = await openTill(await app.page({ as: owner, size: 'phone' }));
  const [bar, call] = ['New order', 'Table’s call'].map((name) => page.getByRole('region', { name }));
  await addDishes(page, 'Lager');
  await button(page, /^View order/).click();
  const pay = await button(page, 'Pay').boundingBox();

  const guest = { customerName: 'Test Guest', customerPhone: '9000000001', deliveryAddress: '12 Test Street' };
  const first = await arrive({ ...guest, orderType: 'delivery', reference: 'K7M2', note: 'Less spicy', paidBy: 'upi' });
  const later = await arrive({ reference: 'P4X9', wantedAt: new Date(Date.now() + 3 * 3_600_000).toISOString() });
  await book((held) => callWaiter(held, table, 'bill'));
  await shows(bar, 'Own site K7M2', '+2');
  expect(await button(page, 'Pay').boundingBox()).toEqual(pay);
  const why = page.getByText('2 online orders are waiting · Table 1 wants the bill');
  expect(await why.isVisible()).toBe(false);
  await button(page, 'Pay').click();
  await why.waitFor();
  await page.keyboard.press('Escape');
  await goTo(page, 'Menu');
  await shows(call, 'Table 1 wants the bill');
  await expectUsable(page);

  await button(bar, /Own site K7M2/).click();
  await shows(sheet(page), '1 × Masala Dosa', 'Less spicy', '12 Test Street', 'Paid');
  await expectUsable(page);
  await button(sheet(page), 'Reject').click();
  await shows(sheet(page), 'What the guest has paid goes back to them.');
  await button(sheet(page), 'The kitchen is too busy').click();
  await button(bar, /Own site P4X9/).click();
  expect(await incoming(first)).toMatchObject({ state: 'rejected', reason: 'The kitchen is too busy' });
  await button(sheet(page), '45').click();
  await button(sheet(page), 'Accept').click();
  await bar.waitFor({ state: 'detached' });
  expect(await incoming(later)).toMatchObject({ state: 'accepted', prep_minutes: 45, order_id: null });

  expect(await taps(page, () => button(call, 'On my way').click())).toBe(1);
  await call.waitFor({ state: 'detached' });
  expect(await owner.all('/api/waiter-calls')).toEqual([]);

  await owner.ok.put(`/api/menu/${owner.dishes['Masala Dosa'].id}/availability`, { available: false });
  await owner.ok.put('/api/online-ordering', { takeaway: true });
  await owner.ok.put('/api/online-ordering/pause', { paused: true });
  await shows(page.getByRole('alert'), 'The kitchen is short for Own site P4X9', 'Masala Dosa is sold out');
  await button(page, 'Your own site is paused').waitFor();
  await expectUsable(page);
  await button(page, 'Your own site is paused').click();
  await button(sheet(page), 'Resume').click();
  await button(sheet(page), 'Until resumed').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Understood').click();
  await button(page, 'Your own site is paused').waitFor({ state: 'detached' });

  await goTo(page, 'Orders');
  await button(page, /^Accepted for later/).click();
  await button(sheet(page), /Own site P4X9/).click();
  await shows(sheet(page), 'Masala Dosa is sold out');
  await owner.ok.put(`/api/menu/${owner.dishes['Masala Dosa'].id}/availability`, { available: true });
  await button(sheet(page), 'Send to the kitchen now').click();
  await shows(page.getByRole('region', { name: 'To pay' }), 'Own site P4X9');

  const [round] = [await arrive({ table }), await arrive({ table })];
  await shows(bar, 'Table 1', '+1');
  await page.keyboard.press('Alt+Y');
  await expect.poll(async () => (await incoming(round)).state).toBe('accepted');
  await button(page, 'Lock').click();
  await button(sheet(page), 'Lock')
    .or(button(page.getByRole('alertdialog'), 'Lock'))
    .click();
  await page.getByText('1 online order is waiting').waitFor();

  const kitchen = await app.page({ as: owner, size: 'tablet' });
  await kitchen.goto('/kitchen');
  await shows(kitchen.getByRole('article').first(), 'Own site P4X9', 'Due');
});
