import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withOutlet } from '../../src/server/modules/outlets/with-outlet.ts';
import { purchaseEntries } from '../../src/server/modules/purchasing/entries.ts';
import { postMovements } from '../../src/server/modules/stock/ledger.ts';
import { deliverMail } from '../../src/server/platform/mail/deliver.ts';
import { client, hire, signUp } from '../support/client.ts';
import { mailTo, startSmtp } from '../support/mail.ts';
import { usePdfReader } from '../support/pdf.ts';
import { expectRefusal, GSTIN } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const readPdf = usePdfReader();
const AT = '/api/purchasing';
const paise = (rupees) => Math.round(rupees * 100);

async function openStore(supplier = {}) {
  const owner = await signUp(server.url);
  const add = (item) => owner.ok.post('/api/inventory/items', item);
  const paneer = await add({ name: 'Paneer', unit: 'kg', par: 10 });
  const oil = await add({ name: 'Oil', unit: 'l', par: 40, packs: [{ name: 'tin', quantity: 15 }] });
  const dairy = await owner.ok.post(`${AT}/suppliers`, { name: 'Test Dairy', terms_days: 15, ...supplier });
  return {
    owner,
    paneer,
    oil,
    dairy,
    post: (path, body, headers) => owner.post(AT + path, body, headers),
    make: (path, body) => owner.ok.post(AT + path, body),
    read: (path) => owner.ok.get(AT + path),
    receive: (lines, fields) => owner.ok.post(`${AT}/deliveries`, { supplier_id: dairy.id, lines, ...fields }),
    stock: ({ id }) => owner.ok.get(`/api/inventory/items/${id}`),
    dues: async () => (await owner.ok.get(`${AT}/dues?supplier_id=${dairy.id}`))[0],
  };
}

const of = ({ id }, quantity, price?, fields = {}) => ({ item_id: id, quantity, price, ...fields });

test('an order comes in parts and then over, and a double tap receives nothing twice', async () => {
  const { owner, paneer, oil, dairy, post, make, read, receive, stock, dues } = await openStore();
  const order = await make('/orders', {
    supplier_id: dairy.id,
    lines: [of(paneer, 10, 320), of(oil, 2, 2100, { unit: 'Tins' })],
  });
  expect(order).toMatchObject({ number: 'PO-0001', status: 'draft', total: 7400, lines: [{}, { unit: 'tin' }] });
  expectRefusal(await post(`/orders/${order.id}/close`), 409, 'invalid_transition');
  expectRefusal(await owner.put(`/api/inventory/items/${oil.id}`, { archived: true }), 409, 'ingredient_in_use');

  const cold = await owner.ok.post('/api/inventory/places', { name: 'Cold room' });
  const lot = { batch: 'B7', expires_on: '2026-06-14', place_id: cold.id };
  const first = { order_id: order.id, order_revision: 0, lines: [of(paneer, 8, undefined, lot)] };
  const taps = await Promise.all([1, 2].map(() => post('/deliveries', first, { 'idempotency-key': 'van' })));
  expect(taps.map(({ data }) => data.number)).toEqual(['GRN-0001', 'GRN-0001']);
  expectRefusal(await post('/deliveries', first), 409, 'order_changed');
  expect(await stock(paneer)).toMatchObject({
    on_hand: 8,
    value: 2560,
    batches: [{ code: 'B7', quantity: 8 }],
    places: [{ place_id: cold.id }],
  });
  expect(await read(`/orders/${order.id}`)).toMatchObject({ status: 'part_received', lines: [{ due: 2 }, { due: 2 }] });
  expect(await dues()).toMatchObject({ balance: 2560, unbilled: 2560 });
  expectRefusal(await post(`/orders/${order.id}/cancel`), 409, 'invalid_transition');

  // The oil comes by the litre, at the tin's price.
  await receive([of(paneer, 2500, undefined, { unit: 'g' }), of(oil, 30)], { order_id: order.id });
  expect(await read(`/orders/${order.id}`)).toMatchObject({
    status: 'received',
    lines: [{ received: 10.5 }, { received: 2 }],
  });
  expectRefusal(await post('/deliveries', { order_id: order.id, lines: [of(paneer, 1)] }), 409, 'invalid_transition');
  expect((await stock(paneer)).on_hand).toBe(10.5);

  // The market is paid on the spot.
  const market = await make('/deliveries', { lines: [of(paneer, 1.5, undefined, { amount: 500 })] });
  expect(market).toMatchObject({ supplier_name: 'Market', total: 500, lines: [{ price: 333.33 }] });
  const pinch = await make('/deliveries', { lines: [of(paneer, 300, undefined, { unit: 'g' })] });
  expect(pinch.lines).toMatchObject([{ quantity: 0.3, unit: 'kg', price: 333.33, amount: 100 }]);
  expect((await dues()).balance).toBe(2560 + 800 + 4200);
});

test('bad input is refused by name, and nothing is half saved', async () => {
  const { owner, paneer, oil, dairy, post, read, stock } = await openStore();
  expectRefusal(
    await post('/suppliers', { name: 'A', gstin: `${GSTIN.slice(0, -1)}X` }),
    400,
    'invalid_input',
    'gstin',
  );
  expectRefusal(await post('/suppliers', { name: ' test  DAIRY' }), 409, 'name_taken', 'name');
  for (const [line, field, words] of [
    [of(oil, 1, 1, { unit: 'kg' }), 'unit', 'Cannot convert kg to l for Oil'],
    [of(oil, 1), 'price', 'Oil has no price yet'],
    [of(oil, 1e6, 1e6), 'price', 'Oil would come to more than'],
    [of(oil, 1, 1, { amount: 1 }), 'amount', 'not both'],
    [of(oil, 1, 1, { batch: 'B1' }), 'expires_on', 'needs an expiry date'],
    [of(oil, 1, 1, { expires_on: '2026-06-09' }), 'expires_on', 'expired before it came'],
  ]) {
    const { body } = await post('/deliveries', { supplier_id: dairy.id, lines: [of(paneer, 1, 300), line] });
    expect(body.fields[`lines.1.${field}`]).toContain(words);
  }
  expectRefusal(
    await post('/deliveries', { date: '2026-06-11', lines: [of(paneer, 1, 1)] }),
    400,
    'invalid_input',
    'date',
  );
  await owner.ok.put(`${AT}/suppliers/${dairy.id}`, { archived: true });
  expectRefusal(await post('/orders', { supplier_id: dairy.id, lines: [of(paneer, 1)] }), 409, 'supplier_archived');
  expect([await read('/deliveries'), await read('/offers'), (await stock(paneer)).on_hand]).toEqual([[], [], 0]);
});

test('a delivery typed wrong is reversed: stock, cost, prices, the order and the dues are as if it never was', async () => {
  const { owner, paneer, dairy, post, make, read, receive, stock, dues } = await openStore();
  await receive([of(paneer, 10, 300)]);
  const order = await make('/orders', { supplier_id: dairy.id, lines: [of(paneer, 10)] });
  const wrong = await receive([of(paneer, 80, 3200)], { order_id: order.id });
  expect(wrong.price_rises).toMatchObject([{ name: 'Paneer', was: 300, price: 3200, percent: 967 }]);
  expect(JSON.stringify(await owner.ok.get('/api/notifications'))).toContain('Paneer from ₹300.00 to ₹3,200.00 per kg');
  // Some is used at the wrong cost before anybody notices.
  await owner.ok.post('/api/inventory/waste', { item_id: paneer.id, quantity: 2, reason: 'spoiled' });

  const right = await make(`/deliveries/${wrong.id}/correct`, { reason: 'Extra zeros', lines: [of(paneer, 8, 310)] });
  expect(right).toMatchObject({ number: 'GRN-0003', order_id: order.id, price_rises: [] });
  expect(await stock(paneer)).toMatchObject({ on_hand: 16, value: 8 * 300 + 8 * 310 });
  expect((await dues()).balance).toBe(3000 + 2480);
  expect((await read(`/prices?item_id=${paneer.id}`)).map(({ price }) => price)).toEqual([310, 300]);
  expect(await owner.all(`${AT}/prices?item_id=${paneer.id}&limit=1`)).toHaveLength(2);
  expect(await read(`/deliveries/${wrong.id}`)).toMatchObject({ reversed: true, replaced_by: right.id });
  expectRefusal(await post(`/deliveries/${wrong.id}/correct`, { reason: 'Again' }), 409, 'already_reversed');

  expect(await make(`/orders/${order.id}/close`)).toMatchObject({ status: 'closed_short', lines: [{ due: 0 }] });
  await make(`/deliveries/${right.id}/correct`, { reason: 'It never came' });
  expect((await read(`/orders/${order.id}`)).status).toBe('sent');
  expect(await read('/offers')).toMatchObject([{ price: 300 }]);
  expect(await stock(paneer)).toMatchObject({ on_hand: 8, value: 2400 });
});

test('a delivery taken back or returned after a later one came leaves the others at their own cost', async () => {
  const { paneer, oil, make, receive, stock } = await openStore();
  await receive([of(paneer, 10, 100)]);
  const [wrong, first] = [await receive([of(paneer, 10, 1000)]), await receive([of(oil, 10, 1000)])];
  await receive([of(paneer, 20, 250), of(oil, 10, 100)]);
  for (const { id } of [wrong, first]) await make(`/deliveries/${id}/correct`, { reason: 'It never came' });
  expect([(await stock(paneer)).value, (await stock(oil)).value]).toEqual([1000 + 5000, 1000]);

  const dear = await receive([of(oil, 10, 300)]);
  await receive([of(oil, 20, 40)]);
  await make(`/deliveries/${dear.id}/returns`, { reason: 'Rancid', lines: [{ line: 0, quantity: 10 }] });
  expect((await stock(oil)).value).toBe(1000 + 800);
});

test("a week's bill costs what is on the shelf as its own deliveries would have, had each come with the tax", async () => {
  const { owner, paneer, oil, dairy, make, receive, stock } = await openStore();
  const use = ({ id }, quantity) => owner.ok.post('/api/inventory/waste', { item_id: id, quantity, reason: 'spoiled' });
  const delivery_ids = [];
  for (const day of [1, 2, 3, 4]) {
    delivery_ids.push((await receive([of(paneer, 10, 300), of(oil, 10, 100)])).id);
    // The paneer runs out each day, and some oil is always left.
    if (day < 4) await Promise.all([use(paneer, 10), use(oil, 6)]);
  }
  const values = async () => [(await stock(paneer)).value, (await stock(oil)).value];
  const bill = await make('/bills', { supplier_id: dairy.id, number: 'W1', delivery_ids, tax: 1600 });
  expect(await values()).toEqual([10 * 330, 22 * 110]);
  await make(`/bills/${bill.id}/reverse`, { reason: 'Wrong tax' });
  expect(await values()).toEqual([10 * 300, 22 * 100]);
});

test('correcting a delivery that a count has already put right corrects the count, not the stock', async () => {
  const { owner, paneer, make, receive, stock } = await openStore();
  const wrong = await receive([of(paneer, 80, 300)]);
  server.now += 60_000;
  const { restaurantId, outlets } = owner.user;
  const when = { at: new Date(server.now).toISOString(), businessDate: '2026-06-10', staffId: null };
  const count = {
    ...when,
    ingredientId: paneer.id,
    kind: 'count',
    quantity: -72e9,
    source: { kind: 'count', id: 'a count' },
  };
  await server.services.database.write(restaurantId, (scope) =>
    withOutlet(scope, outlets[0].id, (outlet) => postMovements(outlet, [count], server.now)),
  );
  server.now += 60_000;
  await make(`/deliveries/${wrong.id}/correct`, { reason: 'An extra zero', lines: [of(paneer, 8, 300)] });
  expect(await stock(paneer)).toMatchObject({ on_hand: 8, value: 2400 });
});

test('a bill for two deliveries corrects their cost, is caught when repeated, and is paid once', async () => {
  const { owner, paneer, oil, dairy, post, make, read, receive, stock, dues } = await openStore({
    opening_balance: 1000,
    opening_date: '2026-02-01',
  });
  const cheese = await receive([of(paneer, 10, 300)], { date: '2026-05-02' });
  const tins = await receive([of(oil, 2, 2100, { unit: 'tin' })], { date: '2026-05-03' });
  const sendBack = (delivery, quantity) =>
    post(`/deliveries/${delivery.id}/returns`, { reason: 'Spoilt', lines: [{ line: 0, quantity }] });
  const [early] = (await sendBack(cheese, 2)).data.returns;
  expectRefusal(await sendBack(cheese, 8.001), 409, 'more_than_kept');
  expect(await dues()).toMatchObject({ balance: 7600, unbilled: 6600 });

  // 8 kg at 350 and two tins at 2,100 make 7,000. The 70 of carriage is shared 28 to 42, and the tax is the oil's.
  const typed = {
    supplier_id: dairy.id,
    number: 'INV-42',
    date: '2026-05-05',
    delivery_ids: [cheese.id, tins.id],
    lines: [{ delivery_id: cheese.id, line: 0, price: 350, taxed: false }],
    tax: 210,
    charges: 70,
  };
  expectRefusal(await post('/bills', { ...typed, total: 7281 }), 400, 'total_differs');
  const bill = await make('/bills', { ...typed, total: 7280 });
  expect(bill).toMatchObject({ due_on: '2026-05-20', unpaid: 7280, price_rises: [{ name: 'Paneer', percent: 17 }] });
  expect([(await stock(paneer)).value, (await stock(oil)).value]).toEqual([2828, 4452]);
  expectRefusal(await post('/bills', { ...typed, number: 'inv 042' }), 409, 'bill_repeated', 'number');
  expectRefusal(await post('/bills', { ...typed, number: '43' }), 409, 'delivery_billed');
  expectRefusal(await post(`/deliveries/${tins.id}/correct`, { reason: 'Late' }), 409, 'delivery_billed');
  expectRefusal(await post(`/returns/${early.id}/reverse`, { reason: 'Late' }), 409, 'delivery_billed');

  const [late] = (await sendBack(tins, 1)).data.returns;
  expect(late.credit).toBe(2226);
  expectRefusal(await post(`/bills/${bill.id}/reverse`, { reason: 'Wrong' }), 409, 'delivery_returned');
  await make(`/returns/${late.id}/reverse`, { reason: 'Wrong tin' });
  await make(`/bills/${bill.id}/reverse`, { reason: 'We claim the tax' });
  expect([(await stock(paneer)).value, (await stock(oil)).value, (await dues()).balance]).toEqual([2400, 4200, 7600]);
  const again = await make('/bills', { ...typed, tax_claimed: true });
  expect((await stock(oil)).value).toBe(4242);
  expect(await dues()).toMatchObject({
    balance: 8280,
    unbilled: 0,
    overdue: 8280,
    ageing: { days_31_60: 7280, days_over_90: 1000 },
  });

  const pay = (fields) => post(`/suppliers/${dairy.id}/payments`, { amount: 3000, method: 'upi', ...fields });
  const taps = await Promise.all([1, 2].map(() => pay({ seen_balance: 8280 })));
  expect(taps.map(({ body }) => body.error ?? body.data.balance).sort()).toEqual([5280, 'balance_changed']);
  expectRefusal(await pay({ amount: 5280.01 }), 409, 'more_than_owed');
  expect((await read(`/bills/${again.id}`)).unpaid).toBe(5280);
  expect((await pay({ amount: 6000, advance: true, reference: '=1+1' })).data.balance).toBe(-720);

  const statement = `/suppliers/${dairy.id}/statement`;
  const may = await read(`${statement}?from=2026-05-01&to=2026-05-31`);
  expect(may).toMatchObject({ opening_balance: 1000, closing_balance: 8880 });
  expect(may.lines.map(({ amount }) => amount)).toEqual([3000, 4200, 680, -680, 680]);
  expect((await owner.get(`${AT}${statement}/download?format=csv`)).bytes.toString()).toMatch(/6000\.00,,-720\.00,INR/);
  expect((await readPdf((await owner.get(`${AT}${statement}/download`)).bytes))[0].text).toMatch(
    /Paid ahead\s*₹720\.00/,
  );

  const branch = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const there = client(server.url, owner.token, { 'x-outlet-id': branch.id });
  expect(await there.ok.get(`${AT}/dues`)).toMatchObject([{ balance: 0 }]);
  expect((await there.post(`${AT}/bills`, typed)).body.message).toContain('already at another outlet');
});

test('the suggestion is par less stock and orders, in whole packs by supplier, and is ordered once', async () => {
  const { owner, paneer, oil, dairy, post, make, read, receive } = await openStore();
  const mill = await make('/suppliers', { name: 'Test Mill' });
  await owner.ok.post('/api/inventory/items', { name: 'Mint', unit: 'kg', par: 0.5 });
  await make(`/suppliers/${mill.id}/offers`, { item_id: oil.id, unit: 'tin', price: 2100 });
  await make(`/suppliers/${dairy.id}/offers`, { item_id: oil.id, price: 150 });
  await receive([of(paneer, 3.5, 320)]);
  await make('/deliveries', { lines: [of(oil, 4, 160)] });
  await make('/orders', { supplier_id: dairy.id, lines: [of(paneer, 2)] });
  expect(await owner.all(`${AT}/offers?limit=1`)).toHaveLength(4);

  expect((await read('/suggestion')).suppliers).toMatchObject([
    { supplier_name: 'Test Dairy', total: 1600, lines: [{ quantity: 5, unit: 'kg', on_hand: 3.5, on_order: 2 }] },
    { supplier_name: 'Test Mill', total: 6300, lines: [{ quantity: 3, unit: 'tin' }] },
    { supplier_id: null, lines: [{ name: 'Mint', quantity: 0.5 }] },
  ]);
  const taps = await Promise.all([1, 2].map(() => post('/suggestion/orders', {})));
  expect(taps.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await read('/orders?status=draft')).map(({ number, total }) => [number, total])).toEqual([
    ['PO-0003', 6300],
    ['PO-0002', 1600],
    ['PO-0001', 640],
  ]);
});

test('an order reaches its supplier over SMTP with the PDF, once, at a limited rate, and never from a demo', async () => {
  const email = 'orders@dairy.example';
  const { owner, paneer, dairy, post, make } = await openStore({ email, gstin: GSTIN });
  const lines = [of(paneer, 10, 320)];
  const order = await make('/orders', {
    supplier_id: dairy.id,
    lines,
    expected_on: '2026-06-11',
    note: '<b>Before nine</b>',
  });
  const send = (fields) => post(`/orders/${order.id}/send`, { by: 'email', ...fields });
  expect((await send()).data).toMatchObject({ status: 'sent', mailed_to: email, mail: 'held' });
  expectRefusal(await send(), 409, 'already_mailed');
  const mailStatus = async () => (await owner.ok.get(`${AT}/orders/${order.id}`)).mail_status;
  expect(await mailStatus()).toBe('waiting');

  const relay = await startSmtp();
  await server.storage.sql(`delete from mail where recipient <> '${email}'`);
  await deliverMail({ ...server.services, mail: { ...server.services.mail, smtpUrl: relay.url } }).finally(relay.stop);
  expect(relay.inbox).toMatchObject([
    {
      recipients: [email],
      replyTo: { text: owner.email },
      attachments: [{ filename: 'PO-0001.pdf', contentType: 'application/pdf' }],
    },
  ]);
  expect(await mailStatus()).toBe('sent');
  expect(relay.inbox[0].html).not.toContain('<b>Before');
  const [{ text }] = await readPdf(relay.inbox[0].attachments[0].content);
  for (const words of ['PO-0001', 'Test Dairy', GSTIN, '10 kg', '3,200.00', '<b>Before nine</b>'])
    expect(text).toContain(words);

  expect(await owner.ok.put(`${AT}/orders/${order.id}`, { lines })).toMatchObject({ status: 'draft', mailed_to: null });
  await server.storage.sql(`update tenants set demo_expires_at = '2027-01-01' where id = '${owner.user.restaurantId}'`);
  server.services.rateLimits = true;
  try {
    expect((await send()).data).toMatchObject({ status: 'sent', mailed_to: null, mail: 'none' });
    await server.storage.sql('update rate_limits set count = 20');
    expectRefusal(await send({ again: true }), 429, 'rate_limit_exceeded');
  } finally {
    server.services.rateLimits = false;
  }
  expect(await mailTo(server, email)).toHaveLength(1);
});

test('whoever only places orders cannot change what is owed', async () => {
  const { owner, dairy } = await openStore();
  const role = await owner.ok.post('/api/roles', {
    name: 'Buyer',
    permissions: ['restaurant.read', 'stock.read', 'purchasing.manage'],
  });
  const buyer = await hire(owner, 'custom', { custom_role_id: role.id });
  expectRefusal(
    await buyer.put(`${AT}/suppliers/${dairy.id}`, { name: 'Renamed', opening_balance: 5 }),
    403,
    'forbidden',
  );
  expect(await buyer.ok.get(`${AT}/suppliers`)).toMatchObject([{ name: 'Test Dairy' }]);
});

test('through any mix, what is owed is deliveries and bills less returns and payments', async () => {
  const { owner, paneer, dairy, post, make, read, receive, stock, dues } = await openStore();
  // The model keeps its own documents in paise and grams, and never adds up entries as the server does.
  const [deliveries, bills, returns, payments] = [[], [], [], []];
  const sum = (list, pick) => list.reduce((total, one) => total + (one.gone ? 0 : pick(one)), 0);
  const owed = () =>
    sum(deliveries, (one) => (one.bill ? 0 : one.paise)) +
    sum(bills, (one) => one.paise) -
    sum(returns, (one) => (one.bill === one.delivery.bill ? one.paise : 0)) -
    sum(payments, (one) => one.paise);
  const pick = (list, seed) => list[seed % list.length];
  const standing = (list) => list.filter((one) => !one.gone);
  const undo = async (path, one, allowed) => {
    expect((await post(path, { reason: 'A mistake' })).status).toBe(allowed ? 200 : 409);
    one.gone = allowed;
    return allowed;
  };
  const steps = {
    async receive(a, b) {
      const { id } = await receive([of(paneer, a / 1000, b / 100)]);
      const cost = Math.round((a * b) / 1000);
      deliveries.push({ id, grams: a, paise: cost, bill: null });
    },
    async pay(a) {
      const { id } = await make(`/suppliers/${dairy.id}/payments`, { amount: a / 100, method: 'cash', advance: true });
      payments.push({ id, paise: a });
    },
    async bill(a, b) {
      const covered = standing(deliveries)
        .filter((one) => !one.bill && one.grams > 0)
        .slice(0, 1 + (a % 3));
      if (covered.length === 0) return;
      const [tax, charges] = [a % 500, b % 300];
      const lines = covered.map(({ id }) => ({ delivery_id: id, line: 0, price: b / 100 }));
      const typed = {
        supplier_id: dairy.id,
        number: `B${bills.length}`,
        delivery_ids: covered.map(({ id }) => id),
        lines,
      };
      const { id } = await make('/bills', { ...typed, tax: tax / 100, charges: charges / 100 });
      const bill = { id, covered, paise: sum(covered, (one) => Math.round((one.grams * b) / 1000)) + tax + charges };
      bills.push(bill);
      for (const one of covered) one.bill = bill;
    },
    async sendBack(a, b) {
      const delivery = pick(
        standing(deliveries).filter((one) => one.grams > 0),
        a,
      );
      if (!delivery) return;
      const grams = 1 + (b % delivery.grams);
      const before = await read(`/deliveries/${delivery.id}`);
      const after = await make(`/deliveries/${delivery.id}/returns`, {
        reason: 'Spoilt',
        lines: [{ line: 0, quantity: grams / 1000 }],
      });
      const { id, credit } = after.returns.at(-1);
      // Its cost and its tax are each rounded.
      expect(Math.abs(paise(credit) - (paise(before.cost) * grams) / delivery.grams)).toBeLessThanOrEqual(1);
      returns.push({ id, delivery, grams, paise: paise(credit), bill: delivery.bill });
      delivery.grams -= grams;
    },
    async unreceive(a) {
      const one = pick(standing(deliveries), a);
      if (one)
        await undo(
          `/deliveries/${one.id}/correct`,
          one,
          !one.bill && !standing(returns).some(({ delivery }) => delivery === one),
        );
    },
    async unreturn(a) {
      const one = pick(standing(returns), a);
      if (one && (await undo(`/returns/${one.id}/reverse`, one, one.bill === one.delivery.bill)))
        one.delivery.grams += one.grams;
    },
    async unbill(a) {
      const one = pick(standing(bills), a);
      if (!one || !(await undo(`/bills/${one.id}/reverse`, one, !standing(returns).some(({ bill }) => bill === one))))
        return;
      for (const delivery of one.covered) delivery.bill = null;
    },
    async unpay(a) {
      const one = pick(standing(payments), a);
      if (one) await undo(`/payments/${one.id}/reverse`, one, true);
    },
  };
  const names = fc.constantFrom(...Object.keys(steps), 'receive', 'receive', 'sendBack', 'bill');
  const step = fc.tuple(names, fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 20_000, max: 50_000 }));
  for (const [name, a, b] of fc.sample(fc.noBias(step), { seed: 8, numRuns: 60 })) {
    await steps[name](a, b);
    const { balance, ageing } = await dues();
    expect([name, paise(balance), sum(Object.values(ageing), paise)]).toEqual([name, owed(), Math.max(0, owed())]);
  }

  for (const list of [deliveries, bills, returns, payments])
    expect(new Set(list.map(({ gone }) => !gone)).size).toBe(2);
  expect(Math.round((await stock(paneer)).on_hand * 1000)).toBe(sum(deliveries, (one) => one.grams));
  const { restaurantId, outlets } = owner.user;
  const journal = await server.services.database.read(restaurantId, (scope) =>
    purchaseEntries(scope, outlets[0].id, '2026-06-10', '2026-06-10'),
  );
  expect(sum(journal, (row) => row.owedMinor)).toBe(owed());
  expect(journal.filter((row) => row.purchasesMinor + row.claimedTaxMinor !== row.owedMinor + row.paidMinor)).toEqual(
    [],
  );
});
