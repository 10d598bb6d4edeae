import { afterAll, describe, expect, test } from 'vitest';
import { runIncomingTimers } from '../../src/server/modules/incoming/jobs.ts';
import { runPlatforms } from '../../src/server/modules/platforms/jobs.ts';
import { parcelFor } from '../../src/server/platform/delivery-apps/urbanpiper/stand-in.ts';
import { signUp } from '../support/client.ts';
import { deliveryApps } from '../support/delivery-apps.ts';
import { addItem, expectRefusal, GST, placeOrder } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

let apps = null;
const server = useServer(async () => {
  apps = await deliveryApps();
  return { deliveryApis: { urbanpiper: apps.url, uberEats: apps.url, uberAuth: apps.url } };
});
afterAll(() => apps.close());

/** Runs the job now, and again after each of these many seconds. */
async function work(...waits) {
  for (const seconds of [0, ...waits]) {
    server.now += seconds * 1_000;
    await runPlatforms(server.services);
  }
}

/** A restaurant of its own, whose platform has been sent Dal at 200 and Biryani at 300. No earlier test's job runs again. */
async function open(provider, fields = {}) {
  await server.storage.sql('delete from platform_lanes');
  const owner = await signUp(server.url, GST);
  const dal = await addItem(owner, 200, { name: 'Dal' });
  const biryani = await addItem(owner, 300, { name: 'Biryani' });
  const store = await apps.connect(owner, provider, fields);
  await work();
  const incoming = async (order) =>
    (await owner.ok.get('/api/incoming-orders')).filter(({ reference }) => reference === order.reference);
  async function ring(lines = ['Dal'], more = {}) {
    const { order, parcel } = store.place(lines, server.now, more);
    await store.deliver(parcel);
    await work();
    return { order, parcel, waiting: (await incoming(order))[0] };
  }
  const accept = ({ id }, body = {}) => owner.ok.post(`/api/incoming-orders/${id}/accept`, body);
  const state = async () => (await owner.ok.get('/api/platforms/connections'))[0];
  const setStatus = ({ order_id }, status) => owner.ok.put(`/api/orders/${order_id}/status`, { status });
  return { owner, dal, biryani, store, incoming, ring, accept, state, setStatus };
}

const callsAbout = ({ id }) => apps.requests.filter(({ call }) => call.includes(`/orders/${id}/`));
const titles = async (owner) => (await owner.ok.get('/api/notifications')).map(({ title }) => title);

describe.each([
  { provider: 'urbanpiper', answering: /PUT .*\/status\/$/, switching: /POST \/hub\/api\/v1\/items/ },
  { provider: 'uber_eats', answering: /accept_pos_order$/, switching: /menus\/items/ },
])('$provider', ({ provider, answering, switching }) => {
  test('a forged webhook is refused, a repeat rings once, and an order that was cancelled first never rings', async () => {
    const { owner, store, incoming, state } = await open(provider);
    const { order, parcel } = store.place(['Dal'], server.now);
    const forged = Object.fromEntries(Object.keys(parcel.headers).map((name) => [name, 'f'.repeat(64)]));
    for (const headers of [{}, forged]) expect((await store.deliver({ ...parcel, headers })).status).toBe(401);
    await work();
    expect(await incoming(order)).toEqual([]);

    const answers = await Promise.all([parcel, parcel, parcel].map((one) => store.deliver(one)));
    expect(await Promise.all(answers.map(async (one) => [one.status, await one.text()]))).toEqual(
      Array(3).fill([200, '']),
    );
    await Promise.all([work(), work()]);
    await store.deliver(parcel);
    await work();
    expect(await incoming(order)).toMatchObject([{ state: 'waiting', total: 200, left_to_pay: 0 }]);

    const late = store.place(['Dal'], server.now);
    await store.deliver(store.cancel(late.order, server.now));
    await work();
    // Uber's order is fetched, and must not be believed over the cancellation if that copy is stale.
    late.order.stage = 'placed';
    await store.deliver(late.parcel);
    await work();
    expect(await incoming(late.order)).toEqual([]);

    const { secret } = store.shop.keys;
    const kept = [await server.storage.sql('select * from platform_connections'), await owner.ok.get('/api/audit')];
    expect(JSON.stringify([kept, await state(), server.log])).not.toContain(secret);
    expect(JSON.stringify(await server.storage.sql('select body from platform_messages'))).not.toContain('Guest');
  });

  test('an acceptance gets through a time-out, a 429 and a 500, and one that cannot is shown', async () => {
    const { owner, ring, accept, state, store, incoming } = await open(provider);
    const first = await ring();
    await accept(first.waiting, { prep_minutes: 25 });
    apps.next(answering, [429, {}]);
    apps.next(answering, [500, {}]);
    await work(59);
    expect(callsAbout(first.order)).toHaveLength(1);
    await work(1);
    expect((await state()).failures).toMatchObject([{ what: 'accept', error: expect.stringContaining('error 500') }]);
    apps.next(answering, 'stall');
    server.services.deliveryApis.timeoutMs = 150;
    await work(5).finally(() => delete server.services.deliveryApis.timeoutMs);
    expect((await state()).failures[0].error).toContain('did not answer');
    await work(30);
    expect([first.order.stage, callsAbout(first.order).length, (await state()).failures]).toEqual(['accepted', 4, []]);
    const told = JSON.parse(callsAbout(first.order)[0].body);
    expect(told.extra?.prep_time_mins ?? (told.pickup_time - Date.parse('2026-06-10T08:00:00Z') / 1_000) / 60).toBe(25);

    const second = await ring();
    await accept(second.waiting);
    for (let tries = 0; tries < 4; tries++) apps.next(answering, [503, {}]);
    await work(1, 5, 30, 120, 600);
    expect((await state()).failures).toMatchObject([{ reference: second.order.reference, retry_at: null }]);
    expect((await incoming(second.order))[0].remark).toContain('may not know that it is accepted');
    expect((await titles(owner))[0]).toContain(`${second.order.reference} needs you`);
    await owner.ok.post(`${store.path}/retry`);
    await work();
    expect([second.order.stage, (await state()).failures]).toEqual(['accepted', []]);
    expect((await incoming(second.order))[0].remark).toBeFalsy();
  });

  test('what runs out stops selling until the next business day, even when an answer is lost', async () => {
    const { owner, dal, biryani, store } = await open(provider);
    const onSale = (name) => store.shop.dishes.filter((dish) => dish.name === name).map((dish) => dish.onSale);
    const everywhere = (is) => Array(provider === 'urbanpiper' ? 2 : 1).fill(is);
    await owner.ok.put(`/api/menu/${biryani.id}/portions-left`, { portions_left: 3 });
    await placeOrder(owner, [[biryani, 2]]);
    await work();
    expect(onSale('Biryani')).toEqual(everywhere(true));
    await placeOrder(owner, [biryani]);
    await work();
    expect(onSale('Biryani')).toEqual(everywhere(false));

    apps.next(switching, 'lose');
    await owner.ok.put(`/api/menu/${dal.id}`, { available: false });
    await work(3);
    expect(onSale('Dal')).toEqual(everywhere(false));
    await owner.ok.put(`/api/menu/${dal.id}`, { available: true });
    await work(5);
    expect(onSale('Dal')).toEqual(everywhere(true));

    await owner.ok.put(`/api/menu/${biryani.id}`, { price: 320 });
    await work(10, 3);
    expect(store.dish('Biryani')).toMatchObject({ priceMinor: 32_000, onSale: false });
    server.setTime('2026-06-11T03:59:00+05:30');
    await work();
    expect(onSale('Biryani')).toEqual(everywhere(false));
    await work(60);
    expect(onSale('Biryani')).toEqual(everywhere(true));

    await owner.ok.put(store.path, { taking_orders: false });
    await work();
    expect(store.shop.open).toBe(false);
  });

  test("the platform's prices stand, an unknown dish is sold and can be matched, and a late cancellation is a claim", async () => {
    const { owner, biryani, store, ring, accept, setStatus } = await open(provider);
    const special = { ref: 'theirs-7', name: 'Dum Special', priceMinor: 41_050, quantity: 2 };
    const raita = { ref: 'theirs-8', name: 'Raita', priceMinor: 3_000 };
    const dal = { ...store.dish('Dal'), priceMinor: 25_000, options: [raita] };
    const { order, waiting } = await ring([dal, special], {
      discountMinor: 10_000,
      packingMinor: 2_000,
      taxMinor: 5_105,
    });
    expect(waiting.warnings).toEqual(['Not on the menu: Raita, Dum Special']);
    const accepted = await accept(waiting);
    // 250 + 30 + 2 × 410.50 − 100 + 20, and the platform pays the GST.
    expect(await owner.ok.get(`/api/orders/${accepted.order_id}`)).toMatchObject({
      ...{ total: 1021, tax_total: 0, discount_total: 100, balance: 0, invoice_number: expect.any(String) },
    });

    const match = (await owner.ok.get('/api/platforms/matches')).find(({ kind }) => kind === 'item');
    expect(match).toMatchObject({ name: 'Dum Special', price: 410.5, times: 1, target_id: null });
    expectRefusal(await owner.put(`/api/platforms/matches/${match.id}`, { target_id: biryani.id }), 404, 'not_found');
    await owner.ok.put(`/api/platforms/matches/${match.id}`, { target_id: biryani.portions[0].id });
    expect((await ring([special])).waiting).toMatchObject({ items: [{ name: 'Biryani' }], total: 821, warnings: [] });

    await setStatus(accepted, 'ready');
    await work(1, 1);
    const told = callsAbout(order).length;
    await store.deliver(store.cancel(order, server.now));
    await work(1);
    expect((await owner.ok.get(`/api/orders/${accepted.order_id}`)).status).toBe('cancelled');
    const claims = await server.storage.sql(
      `select amount_minor from platform_claims where order_id = '${accepted.order_id}'`,
    );
    expect(claims.map((claim) => Number(claim.amount_minor))).toEqual([102_100]);
    expect(callsAbout(order)).toHaveLength(told);
  });
});

describe('UrbanPiper', () => {
  test("an order's news goes in order and at the account's pace, and a stuck order holds up no other", async () => {
    const { ring, accept, setStatus } = await open('urbanpiper');
    const [stuck, other] = [await ring(), await ring()];
    await setStatus(await accept(stuck.waiting), 'completed');
    await accept(other.waiting);
    apps.next(new RegExp(`/orders/${stuck.order.id}/`), [500, {}]);
    await work();
    expect(other.order.stage).toBe('placed');
    await work(0.6, 1);
    expect([stuck.order.stage, other.order.stage]).toEqual(['placed', 'accepted']);
    await work(4, 1, 1);
    const sent = callsAbout(stuck.order).map(({ body }) => JSON.parse(body).new_status);
    expect(sent).toEqual(['Acknowledged', 'Acknowledged', 'Food Ready', 'Dispatched']);
  });

  test('Zomato takes a rejection, and Swiggy phones, and then sends the order again as the guest changed it', async () => {
    const { owner, store, ring, accept, incoming, state, setStatus } = await open('urbanpiper');
    const [zomato, swiggy] = [await ring(['Dal'], { platform: 'zomato' }), await ring()];
    for (const { waiting } of [zomato, swiggy]) {
      await owner.ok.post(`/api/incoming-orders/${waiting.id}/reject`, { reason: 'sold_out' });
    }
    await work(1, 60);
    expect(JSON.parse(callsAbout(zomato.order)[0].body).reason_code).toBe('item_out_of_stock');
    expect([zomato.order.stage, swiggy.order.stage, callsAbout(swiggy.order).length]).toEqual([
      'cancelled',
      'placed',
      1,
    ]);
    expect([(await incoming(swiggy.order))[0].remark, (await state()).failures]).toEqual([
      expect.stringContaining('will phone'),
      [],
    ]);

    const first = await ring(['Dal', 'Biryani']);
    const cooking = await accept(first.waiting);
    await setStatus(cooking, 'preparing');
    const edited = store.place(['Dal'], server.now).order;
    Object.assign(edited.body.order.details, { modified_from: Number(first.order.id) });
    edited.body.order.details.ext_platforms[0].id = first.order.reference;
    await store.deliver(parcelFor(store.shop, 'order_placed', edited.body));
    await work();
    const both = (await incoming(first.order)).map(({ state, total }) => `${state} ${total}`);
    expect(both.sort()).toEqual(['cancelled 500', 'waiting 200']);
    expect(await server.storage.sql(`select id from platform_claims where order_id = '${cooking.order_id}'`)).toEqual(
      [],
    );
  });

  test("a rider's updates, an acceptance on the app's own tablet and a pick-up all reach the till, in any order", async () => {
    const { owner, store, incoming } = await open('urbanpiper');
    const { order, parcel } = store.place(['Dal'], server.now);
    const send = async (event, body) => {
      await store.deliver(parcelFor(store.shop, event, { order_id: Number(order.id), ...body }));
      await work();
    };
    const rider = (current_state) => ({
      delivery_info: { current_state, delivery_person_details: { name: 'Test Rider', phone: '0000000000' } },
    });
    await send('rider_status_update', rider('at-store'));
    await store.deliver(parcel);
    await send('rider_status_update', rider('assigned'));
    await send('order_status_update', { new_state: 'Acknowledged' });
    const [taken] = await incoming(order);
    expect(taken).toMatchObject({ state: 'accepted', remark: 'Rider Test Rider (0000000000) is here' });
    await send('order_status_update', { new_state: 'Dispatched' });
    await send('order_status_update', { new_state: 'Food Ready' });
    expect((await owner.ok.get(`/api/orders/${taken.order_id}`)).status).toBe('completed');
    expect([callsAbout(order), (await owner.ok.get(`${store.path}/orders`))[0].stage]).toEqual([[], 'dispatched']);
  });

  test('an order with next to nothing in it still rings, a total that differs is shown, and a strange channel is reported', async () => {
    const { owner, store, state } = await open('urbanpiper');
    const relay = (order) => store.deliver(parcelFor(store.shop, 'order_placed', { order }));
    await relay({ details: { id: 1, order_total: '150.00' } });
    await relay({ details: { id: 2, channel: 'zomato', order_total: 260 }, items: [{ title: 'dal\u0000' }, null] });
    await relay({ details: { id: 3, channel: 'magicpin' } });
    await relay({ details: { id: 4, channel: 'zomato' }, store: { merchant_ref_id: 'another-store' } });
    expect((await store.deliver({ ...parcelFor(store.shop, 'order_placed', {}), body: '{' })).status).toBe(400);
    await work();
    expect(await owner.ok.get(`${store.path}/orders`)).toMatchObject([
      { reference: '2', total: 200, platform_total: 260 },
      { reference: '1', total: 150, platform_total: null },
    ]);
    expect((await state()).failures).toMatchObject([{ what: 'receive', error: expect.stringContaining('magicpin') }]);
    expect((await owner.ok.delete(`${store.path}/failures`)).failures).toEqual([]);
  });

  test("an order that was accepted on the app's tablet is not cancelled when it lapses here", async () => {
    const { store, incoming } = await open('urbanpiper');
    const { order } = store.place(['Dal'], server.now, { platform: 'zomato' });
    order.body.order.details.order_state = 'Acknowledged';
    await store.deliver(parcelFor(store.shop, 'order_placed', order.body));
    await work(3_600);
    await runIncomingTimers(server.services);
    await work();
    expect(await incoming(order)).toMatchObject([
      { state: 'expired', warnings: [expect.stringContaining('Already accepted')] },
    ]);
    expect(callsAbout(order)).toEqual([]);
  });

  test('each app gets its own prices, and no menu goes until it is asked for', async () => {
    const { owner, dal, biryani, store, ring } = await open('urbanpiper', { sends_menu: false });
    await addItem(owner, 280, { name: 'Beer', tax_class: 'alcohol' });
    await owner.ok.put('/api/platforms/prices/swiggy', { markup_percent: 21, round_to: 5 });
    const own = {
      prices: [{ portion_id: dal.portions[0].id, price: 219.5 }],
      items: [{ item_id: biryani.id, listed: false }],
    };
    await owner.ok.put('/api/platforms/prices/zomato', own);
    const stray = { markup_percent: 90, prices: [{ portion_id: dal.id, price: 1 }] };
    expectRefusal(await owner.put('/api/platforms/prices/swiggy', stray), 404, 'not_found', 'prices.0.portion_id');
    await work();
    expect([store.shop.dishes, store.shop.webhooks.length]).toEqual([[], 3]);

    // Until then, a dish that a manager has matched is switched by the app's own id.
    await ring([{ ref: 'theirs-1', name: 'Yellow Lentils', priceMinor: 100 }]);
    const [match] = await owner.ok.get('/api/platforms/matches');
    await owner.ok.put(`/api/platforms/matches/${match.id}`, { target_id: dal.portions[0].id });
    await owner.ok.put(`/api/menu/${dal.id}`, { available: false });
    await work();
    expect(JSON.parse(apps.requests.at(-1).body)).toMatchObject({ item_ref_ids: ['theirs-1'], action: 'disable' });

    await owner.ok.put(store.path, { sends_menu: true });
    await work();
    // 242 and 363, to the nearest 5.
    expect(store.shop.dishes.map(({ platform, name, priceMinor }) => `${platform} ${name} ${priceMinor}`)).toEqual([
      'swiggy Dal 24000',
      'swiggy Biryani 36500',
      'zomato Dal 21950',
    ]);
    await work(3);
    const calls = apps.requests.length;
    await work(900);
    expect(apps.requests).toHaveLength(calls);
  });

  test('a dish is switched off when an order from the app uses up a key ingredient, and on when more comes', async () => {
    const { owner, dal, store, ring, accept } = await open('urbanpiper');
    const { id } = await owner.ok.post('/api/inventory/items', { name: 'Lentils', unit: 'g', on_hand: 150 });
    await owner.ok.put(`/api/menu/${dal.id}/recipe`, { ingredients: [{ item_id: id, quantity: 100 }] });
    await owner.ok.put(`/api/recipes/key-ingredients/${id}`, { stops_sales: true });
    const { parcel, waiting } = await ring(['Dal', { ref: 'theirs-1', name: 'Special', priceMinor: 100 }]);
    await accept(waiting);
    await store.deliver(parcel);
    await work();
    expect((await owner.ok.get(`/api/inventory/items/${id}`)).on_hand).toBe(50);
    expect(await owner.ok.get('/api/recipes/missing')).toContainEqual(
      expect.objectContaining({ name: 'Special', sold: 1 }),
    );
    expect([store.dish('Dal').onSale, store.dish('Biryani').onSale]).toEqual([false, true]);
    await owner.ok.post('/api/purchasing/deliveries', { lines: [{ item_id: id, quantity: 50, price: 1 }] });
    await work(3);
    expect(store.dish('Dal').onSale).toBe(true);
  });

  test('an order that is both typed in and sent is cooked and booked once, whichever comes first', async () => {
    const { owner, dal, biryani, store, ring, accept, incoming, setStatus } = await open('urbanpiper');
    const type = (reference, dish = dal) =>
      owner.post('/api/platform-orders', {
        platform: 'swiggy',
        reference,
        items: [{ menu_item_id: dish.id, quantity: 1 }],
      });
    const sent = await ring();
    expectRefusal(await type(sent.order.reference), 409, 'reference_used');
    await accept(sent.waiting);
    expectRefusal(await type(sent.order.reference.slice(-4)), 409, 'reference_used');

    async function typedFirst(digits, dish) {
      const { order, parcel } = store.place(['Dal'], server.now);
      order.reference = `19000000${order.id}`;
      order.body.order.details.ext_platforms[0].id = order.reference;
      const typed = (await type(order.reference.slice(-digits), dish)).data;
      await store.deliver({ ...parcel, body: JSON.stringify(order.body) });
      await work(1, 1);
      return { order, typed, twin: (await incoming(order))[0] };
    }
    const ending = await typedFirst(4, dal);
    expect([ending.twin.order_id, ending.order.stage]).toEqual([ending.typed.id, 'accepted']);
    await setStatus(ending.twin, 'completed');
    await work(1, 1);
    expect(ending.order.stage).toBe('dispatched');
    await store.deliver(store.cancel(ending.order, server.now));
    await work();
    expect(await owner.ok.get('/api/platform-claims')).toMatchObject([{ order_id: ending.typed.id, amount: 200 }]);

    const whole = await typedFirst(12, biryani);
    expect([whole.twin.order_id, (await titles(owner))[0]]).toEqual([
      whole.typed.id,
      expect.stringContaining('other dishes'),
    ]);
    const doubtful = await typedFirst(4, biryani);
    expect(doubtful.twin).toMatchObject({ state: 'waiting', warnings: [expect.stringContaining('was typed in')] });

    const turnedDown = await ring();
    await owner.ok.post(`/api/incoming-orders/${turnedDown.waiting.id}/reject`, { reason: 'too_busy' });
    await work(1);
    const { id } = (await type(turnedDown.order.reference)).data;
    await store.deliver(store.cancel(turnedDown.order, server.now));
    await work();
    expect((await owner.ok.get(`/api/orders/${id}`)).status).toBe('cancelled');
    expect(await owner.ok.get('/api/orders')).toHaveLength(5);
  });

  test('a scheduled order waits for its time unless the rider comes, and an ordinary one does not wait', async () => {
    const { owner, store, accept, incoming } = await open('urbanpiper');
    async function dueIn(minutes) {
      const { order } = store.place(['Dal'], server.now);
      order.body.order.details.delivery_datetime = server.now + minutes * 60_000;
      await store.deliver(parcelFor(store.shop, 'order_placed', order.body));
      await work();
      return { order, accepted: await accept((await incoming(order))[0], { prep_minutes: 20 }) };
    }
    for (const minutes of [60, -60, 1e12]) expect((await dueIn(minutes)).accepted.order_id).not.toBeNull();
    const [later, early] = [await dueIn(240), await dueIn(240)];
    expect(later.accepted).toMatchObject({ order_id: null, starts_at: '2026-06-10T11:10:00.000Z' });
    const pickedUp = { order_id: Number(early.order.id), new_state: 'Dispatched' };
    await store.deliver(parcelFor(store.shop, 'order_status_update', pickedUp));
    await work();
    expect((await owner.ok.get(`/api/orders/${(await incoming(early.order))[0].order_id}`)).status).toBe('completed');
    server.setTime('2026-06-10T11:10:00Z');
    await runIncomingTimers(server.services);
    expect((await incoming(later.order))[0].order_id).not.toBeNull();
  });

  test("an edit leaves no claim when the old order's cancellation comes first", async () => {
    const { owner, store, ring, accept, setStatus } = await open('urbanpiper');
    const { order, waiting } = await ring();
    await setStatus(await accept(waiting), 'preparing');
    await store.deliver(store.cancel(order, server.now));
    await work();
    const { body } = store.place(['Dal', 'Biryani'], server.now).order;
    body.order.details.modified_from = Number(order.id);
    await store.deliver(parcelFor(store.shop, 'order_placed', body));
    await work();
    expect(await owner.ok.get('/api/platform-claims')).toMatchObject([{ status: 'withdrawn' }]);
    expect(await owner.ok.get('/api/platform-claims/unmarked')).toEqual([]);
  });

  test("a mistyped store's orders are not lost in silence", async () => {
    const { owner, store, ring, state } = await open('urbanpiper', { store_ref: 'mistyped', sends_menu: false });
    const dish = { ref: '', name: 'Dal', priceMinor: 20_000 };
    expect([(await ring([dish])).waiting, (await ring([dish])).waiting]).toEqual([undefined, undefined]);
    expect((await state()).failures).toMatchObject([{ error: expect.stringContaining(store.shop.keys.storeRef) }]);
    expect(await titles(owner)).toEqual(['An order from UrbanPiper could not be taken in']);
  });

  test('wrong keys are shown once, and new ones mend it', async () => {
    const { owner, store, state } = await open('urbanpiper', { secret: 'not-the-real-key', sends_menu: false });
    await work(900, 900);
    expect((await state()).pushes[0]).toMatchObject({
      kind: 'webhooks',
      error: expect.stringContaining('refused the keys'),
    });
    expect((await titles(owner)).filter((title) => title.startsWith('UrbanPiper'))).toHaveLength(1);
    await owner.ok.put(store.path, { secret: store.shop.keys.secret });
    await work();
    expect([(await state()).pushes[0].error, store.shop.webhooks.length]).toEqual([null, 3]);
    const again = { provider: 'urbanpiper', mode: 'trial' };
    expectRefusal(await owner.post('/api/platforms/connections', again), 409, 'already_connected');
    expectRefusal(
      await owner.post('/api/platforms/connections', { provider: 'uber_eats' }),
      400,
      'invalid_input',
      'store_ref',
    );
    expectRefusal(await owner.post(`${store.path}/trial/orders`), 409, 'not_a_trial');
  });
});

describe('Uber Eats', () => {
  test("fetching an order outlasts a 500 and a 429, and one that nobody answers in Uber's time is denied", async () => {
    const { ring, incoming } = await open('uber_eats');
    apps.next(/GET \/v2\/eats\/order/, [500, {}]);
    apps.next(/GET \/v2\/eats\/order/, [429, {}]);
    const { order, waiting } = await ring();
    expect(waiting).toBeUndefined();
    await work(2, 60);
    expect(await incoming(order)).toMatchObject([{ state: 'waiting', answer_by: '2026-06-10T08:11:30.000Z' }]);
    server.setTime('2026-06-10T08:11:30Z');
    await runIncomingTimers(server.services);
    await work();
    expect([order.stage, callsAbout(order)[0].call]).toEqual(['cancelled', expect.stringContaining('deny_pos_order')]);
  });

  test("one address serves every outlet of an app, but one outlet's secret opens no other", async () => {
    const { owner, store } = await open('uber_eats');
    const headers = { 'x-outlet-id': (await owner.ok.post('/api/outlets', { name: 'Branch' })).id };
    const branch = await apps.connect(owner, 'uber_eats', { headers, sends_menu: false });
    const events = () => server.storage.sql(`select id from platform_messages where connection_id = '${branch.id}'`);
    const { keys } = store.shop;
    store.shop.keys = { ...keys, storeRef: branch.shop.keys.storeRef };
    const { parcel } = store.place(['Dal'], server.now);
    await store.deliver(parcel);
    expect(await events()).toEqual([]);
    await owner.ok.put(branch.path, { account_name: keys.name, secret: keys.secret }, headers);
    await store.deliver(parcel);
    expect(await events()).toHaveLength(1);
  });
});

test.each(['urbanpiper', 'uber_eats'])(
  'a trial of %s plays an order through as a test, reaches no host, and leaves no sale or claim',
  async (provider) => {
    await server.storage.sql('delete from platform_lanes');
    const owner = await signUp(server.url, GST);
    await addItem(owner, 200, { name: 'Dal' });
    const calls = apps.requests.length;
    const path = `/api/platforms/connections/${(await owner.ok.post('/api/platforms/connections', { provider, mode: 'trial' })).id}`;
    await work();
    const { id } = await owner.ok.post(`${path}/trial/orders`);
    await work();
    const [waiting] = await owner.ok.get('/api/incoming-orders');
    expect(waiting).toMatchObject({ items: [{ name: 'Dal' }], warnings: [expect.stringContaining('Test order')] });
    expect(waiting.reference).toMatch(/^TEST /);
    const { order_id } = await owner.ok.post(`/api/incoming-orders/${waiting.id}/accept`);
    await work();
    expect(await owner.ok.get(`${path}/orders`)).toMatchObject([{ id, stage: 'accepted', order_id }]);
    await owner.ok.post(`${path}/trial/orders`);
    await work(600);
    const [forgotten] = await owner.ok.get('/api/incoming-orders?state=waiting');
    await owner.ok.post(`/api/incoming-orders/${forgotten.id}/accept`);
    await owner.ok.delete(`${path}/trial/orders/${id}`);
    await owner.ok.put(path, { taking_orders: false });
    await work();
    expect((await owner.ok.get(`/api/orders/${order_id}`)).status).toBe('cancelled');
    expectRefusal(await owner.post(`${path}/trial/orders`), 409, 'store_closed');
    await owner.ok.delete(path);
    expect(await owner.ok.get('/api/orders')).toMatchObject([{ status: 'cancelled' }, { status: 'cancelled' }]);
    expect(await owner.ok.get('/api/platform-claims')).toMatchObject([{ status: 'withdrawn' }]);
    expect(apps.requests).toHaveLength(calls);
  },
);
