import { revealHistory, writeHistory } from '../../src/server/modules/sales-facts/history.ts';
import { historyPieces } from '../../src/server/modules/sales-facts/history-pieces.ts';
import { createRandom } from '../simulation/random.ts';
import { hire, signUp } from '../support/client.ts';
import { addItem, GST, pay, placeOrder, reread } from '../support/selling.ts';
import { enrolTill } from '../support/till.ts';

export const DATES = ['2026-05-31', '2026-06-01', '2026-06-02'];

const COMPANY = { name: 'Sample Traders', gstin: '29ABCDE1234F1ZW' };

/** Three closed days of every awkward kind of sale, across the end of a month. `midway` runs after the second. */
export async function tradeMessily(server, seed, midway) {
  const random = createRandom(seed);
  server.setTime(`${DATES[0]}T11:00:00+05:30`);
  const settings = { ...GST, service_charge_percent: 10, packing_charge: 15, cash_rounding: 1 };
  const owner = await signUp(server.url, settings);
  const manager = await hire(owner, 'manager');
  const menu = [
    await addItem(owner, 199.5, { name: 'Dal "100%"' }),
    await addItem(owner, 33.33, { name: '~Roti', category: 'Breads' }),
    await addItem(owner, 450, { name: 'Whisky', category: 'Bar', tax_class: 'alcohol', tax_rate: 10 }),
  ];
  const table = await owner.ok.post('/api/tables', { number: 1, capacity: 4 });
  const till = await enrolTill(owner, () => server.now);
  const lines = () => [random.pick(menu), [random.pick(menu), random.between(2, 4)]];
  const wait = (minutes) => {
    server.now += minutes * 60_000;
  };
  const paid = [];

  async function settle(order) {
    for (const { id, balance } of (await reread(owner, order)).bills) {
      wait(10);
      const fields = { bill_id: id, amount: balance, method: random.pick(['cash', 'card']), tip: random.between(0, 9) };
      paid.push(await pay(owner, order, fields));
    }
  }
  const open = (fields) => placeOrder(random.pick([owner, manager]), lines(), fields);
  const taken = () => paid.splice(random.between(0, paid.length - 1), 1)[0];

  const deeds = [
    async () => settle(await open({ discount: { percent: random.between(1, 40) } })),
    async () => {
      const order = await open({ order_type: 'dine_in', table_id: table.id, guests: 3, with_service_charge: true });
      wait(30);
      await owner.ok.post(`/api/orders/${order.id}/split`, { equal_parts: 2, separate_invoices: true });
      await settle(order);
    },
    async () => {
      const order = await open({ order_type: 'delivery' });
      await settle(order);
      await owner.ok.put(`/api/orders/${order.id}/bills/${order.bills[0].id}/buyer`, COMPANY);
    },
    async () => {
      const meal = await open({ order_type: 'dine_in', discount: { staff_meal: true } });
      await owner.ok.put(`/api/orders/${meal.id}/status`, { status: 'completed' });
    },
    () =>
      owner.ok.post('/api/platform-orders', {
        platform: random.pick(['swiggy', 'zomato']),
        reference: random.hex(),
        items: [{ menu_item_id: menu[0].id, quantity: 2 }],
      }),
    () => owner.ok.post(`/api/payments/${taken().id}/refund`, { amount: random.between(1, 20) }),
    () => owner.ok.post(`/api/payments/${paid.pop().id}/correct`, { method: 'upi', reason: 'Wrong key' }),
  ];

  for (const date of DATES) {
    server.setTime(`${date}T11:00:00+05:30`);
    for (const item of menu) till.settle(till.open([item]));
    for (const deed of deeds) {
      await deed();
      wait(random.between(5, 70));
    }
    await owner.ok.post(`/api/days/${date}/close`, { carry_open_orders: true });
    await till.sync();
    if (date === DATES[1]) await midway(owner);
  }
  return { owner, manager, menu };
}

export function importedOrder(businessDate, lines, fields = {}) {
  const unknown = {
    reference: null,
    localTime: null,
    orderType: null,
    channel: null,
    paymentMethod: null,
    staffName: null,
  };
  const plain = { itemId: null, portion: '', category: null, quantity: 1, discountMinor: 0, taxMinor: 0 };
  return { ...unknown, businessDate, lines: lines.map((line) => ({ ...plain, ...line })), ...fields };
}

/** Writes a history, and gives the function that reveals it. */
export async function addHistory(server, owner, importId, orders, currency = 'INR') {
  const write = (work) => server.services.database.write(owner.user.restaurantId, work);
  const [{ id: outletId }] = await owner.ok.get('/api/outlets');
  for (const [piece] of historyPieces(orders, currency)) {
    await write((scope) => writeHistory(scope, { importId, outletId, currency }, piece));
  }
  return () => write((scope) => revealHistory(scope, importId));
}
