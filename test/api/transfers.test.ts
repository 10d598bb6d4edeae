import { expect, test } from 'vitest';
import { client, hire, signUp } from '../support/client.ts';
import { usePdfReader } from '../support/pdf.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const readPdf = usePdfReader();
const PATH = '/api/inventory/transfers';

/** A kitchen with 10 kg of gravy at 120 a kg, which expires on the 13th, and 30 l of oil at 130; and a branch. */
async function chain(branchFields = {}) {
  const kitchen = await signUp(server.url, { name: 'Base Kitchen', central_kitchen: true });
  const kitchenId = kitchen.user.outlets[0].id;
  const { id: branchId } = await kitchen.ok.post('/api/outlets', { name: 'Branch', ...branchFields });
  const branch = client(server.url, kitchen.token, { 'x-outlet-id': branchId });
  const add = async (fields) => (await kitchen.ok.post('/api/inventory/items', fields)).id;
  const gravy = await add({
    name: 'Gravy',
    unit: 'kg',
    on_hand: 10,
    unit_cost: 120,
    expires_on: '2026-06-13',
    batch_code: 'G1',
  });
  const oil = await add({
    name: 'Oil',
    unit: 'l',
    on_hand: 30,
    unit_cost: 130,
    packs: [{ name: 'tin', quantity: 15 }],
  });
  const ask = (lines, fields = {}) =>
    branch.ok.post(`${PATH}/requests`, { from_outlet_id: kitchenId, lines, ...fields });
  const send = (lines) => kitchen.ok.post(PATH, { to_outlet_id: branchId, lines });
  return { kitchen, kitchenId, branch, branchId, gravy, oil, add, ask, send };
}

const line = (item_id, quantity, fields = {}) => ({ item_id, quantity, ...fields });
const item = (caller, id) => caller.ok.get(`/api/inventory/items/${id}`);
const held = async (caller, id) => item(caller, id).then(({ on_hand, value }) => [on_hand, value]);
const titles = async (caller) => (await caller.ok.get('/api/notifications')).map(({ title }) => title);

test('a request from par levels is sent in part, comes short, and is settled with every rupee accounted for', async () => {
  const { kitchen, kitchenId, branch, gravy, oil, ask } = await chain();
  await branch.ok.put(`/api/inventory/items/${gravy}`, { par: 8 });
  await branch.ok.post(`/api/inventory/items/${gravy}/opening`, {
    quantity: 2,
    unit_cost: 100,
    expires_on: '2026-06-11',
  });
  const suggested = async () => (await branch.ok.get(`${PATH}/suggestion?from_outlet_id=${kitchenId}`)).lines;
  expect(await suggested()).toMatchObject([{ item_id: gravy, quantity: 6, kept_by_sender: true }]);

  const { id } = await ask([line(gravy, 6), line(oil, 1, { unit: 'tin' })], { needed_on: '2026-06-12' });
  const second = await ask([line(gravy, 5500, { unit: 'g' })], { needed_on: '2026-06-11' });
  expect(await suggested()).toEqual([]);
  expect((await kitchen.ok.get(`${PATH}/to-make`)).lines).toMatchObject([
    { name: 'Gravy', requested: 11.5, on_hand: 10, to_make: 1.5, needed_on: '2026-06-11' },
    { name: 'Oil', requested: 15, to_make: 0 },
  ]);
  await kitchen.ok.post(`${PATH}/${second.id}/decline`, { note: 'No tomatoes' });

  const sent = await kitchen.ok.post(`${PATH}/${id}/send`, { lines: [line(gravy, 5)] });
  expect(sent).toMatchObject({
    status: 'in_transit',
    cost: 600,
    lines: [
      { requested: 6, sent: 5 },
      { requested: 1, sent: 0 },
    ],
  });
  expect([await held(kitchen, gravy), await held(branch, gravy)]).toEqual([
    [5, 600],
    [2, 200],
  ]);
  expect((await branch.ok.get(`${PATH}/overview`)).coming).toEqual([{ currency: 'INR', transfers: 1, value: 600 }]);
  expectRefusal(await kitchen.put(`/api/inventory/items/${gravy}`, { unit: 'l' }), 409, 'ingredient_in_use');

  expectRefusal(
    await branch.post(`${PATH}/${id}/receive`, { lines: [line(gravy, 4)] }),
    400,
    'invalid_input',
    'lines.0.reason',
  );
  const came = await branch.ok.post(`${PATH}/${id}/receive`, { lines: [line(gravy, 4, { reason: 'Spilt' })] });
  expect(came).toMatchObject({ status: 'unsettled', difference_value: -120 });
  expect(await item(branch, gravy)).toMatchObject({
    on_hand: 6,
    value: 680,
    batches: [{ quantity: 2 }, { code: 'G1', expires_on: '2026-06-13', quantity: 4 }],
  });
  expect(await kitchen.ok.get(`${PATH}/overview`)).toMatchObject({ going: [], unsettled: [{ value: 120 }] });

  expectRefusal(await kitchen.post(`${PATH}/${id}/settle`, { lines: [] }), 400, 'invalid_input', 'lines');
  const settled = await kitchen.ok.post(`${PATH}/${id}/settle`, { lines: [{ item_id: gravy, outcome: 'lost' }] });
  expect(settled.steps.map(({ step }) => step)).toEqual(['request', 'send', 'receive', 'settle']);
  expect(await held(kitchen, gravy)).toEqual([5, 600]);
  const [latest] = await kitchen.ok.get(`/api/inventory/items/${gravy}/movements`);
  expect(latest).toMatchObject({ kind: 'waste', quantity: -1, value: -120, reason: 'TR-1 to Branch: Spilt' });
  expect(await titles(branch)).toEqual(
    expect.arrayContaining(['Base Kitchen has sent you stock', 'Base Kitchen declined your request']),
  );
  expect(await titles(kitchen)).toEqual(
    expect.arrayContaining(['Branch asks for stock', 'Branch received your stock']),
  );
  expect((await branch.all(`${PATH}?open=false&limit=1`)).map(({ status }) => status)).toEqual([
    'declined',
    'received',
  ]);

  const [{ text }] = await readPdf((await branch.get(`${PATH}/${id}/note`)).bytes);
  for (const words of ['TR-1', 'Base Kitchen', 'Branch', 'G1', '5 kg', '600.00']) expect(text).toContain(words);
  expectRefusal(await branch.get(`${PATH}/${second.id}/note`), 409, 'wrong_status');
});

test('each step is one side’s, happens once, and only in its turn', async () => {
  const { kitchen, kitchenId, branch, branchId, gravy, oil, ask, send } = await chain();
  const manager = await hire(kitchen, 'manager', { outlet_ids: [branchId] });
  const { id } = await ask([line(gravy, 2)]);
  expectRefusal(await manager.post(`${PATH}/${id}/send`, {}), 409, 'other_side');
  expect((await manager.post(`${PATH}/${id}/send`, {}, { 'x-outlet-id': kitchenId })).status).toBe(403);
  expectRefusal(await manager.post(`${PATH}/${id}/receive`, {}), 409, 'wrong_status');

  const twice = async (caller, step) => {
    const answers = await Promise.all([1, 2].map(() => caller.post(`${PATH}/${id}/${step}`, {})));
    return answers.map(({ status }) => status).sort();
  };
  expect(await twice(kitchen, 'send')).toEqual([200, 409]);
  expectRefusal(await manager.post(`${PATH}/${id}/cancel`, {}), 409, 'wrong_status');
  expectRefusal(await kitchen.post(`${PATH}/${id}/receive`, {}), 409, 'other_side');
  expectRefusal(
    await manager.post(`${PATH}/${id}/receive`, { lines: [line(oil, 1)] }),
    400,
    'invalid_input',
    'lines.0.item_id',
  );
  expect(await twice(manager, 'receive')).toEqual([200, 409]);
  expect([await held(kitchen, gravy), await held(branch, gravy)]).toEqual([
    [8, 960],
    [2, 240],
  ]);

  const mistake = await send([line(gravy, 8)]);
  await kitchen.ok.post(`${PATH}/${mistake.id}/recall`, {});
  expect(await item(kitchen, gravy)).toMatchObject({ on_hand: 8, value: 960, batches: [{ code: 'G1', quantity: 8 }] });

  const refused = (lines, to_outlet_id = branchId) => kitchen.post(PATH, { to_outlet_id, lines });
  expect((await refused([line(oil, 1), line(gravy, 1, { unit: 'l' })])).body.message).toContain(
    'Cannot convert l to kg for Gravy',
  );
  expect((await refused([line(oil, 1), line(oil, 2)])).body.fields).toEqual({
    'lines.1.item_id': 'This is listed twice',
  });
  expectRefusal(await refused([line(oil, 1)], kitchenId), 400, 'invalid_input', 'to_outlet_id');
  expectRefusal(await refused([line(oil, 1)], 'nowhere'), 404, 'not_found', 'to_outlet_id');
  expect(await held(kitchen, oil)).toEqual([30, 3900]);
});

test('an excess comes off the sender, what never left goes back, and a miscount can be corrected first', async () => {
  const { kitchen, branch, gravy, oil, send } = await chain();
  const { id } = await send([line(gravy, 4), line(oil, 1, { unit: 'tin' })]);
  const came = (kg) => ({ lines: [line(gravy, kg, { reason: 'Weighed' }), line(oil, 0, { reason: 'Missing' })] });
  const { revision } = await branch.ok.post(`${PATH}/${id}/receive`, came(45));
  await branch.ok.post(`${PATH}/${id}/correct`, came(4.5));
  const lines = [
    { item_id: gravy, outcome: 'sent_extra' },
    { item_id: oil, outcome: 'not_sent' },
  ];
  expectRefusal(await kitchen.post(`${PATH}/${id}/settle`, { lines, revision }), 409, 'changed');
  await kitchen.ok.post(`${PATH}/${id}/settle`, { lines });
  expect([await held(kitchen, gravy), await held(kitchen, oil)]).toEqual([
    [5.5, 660],
    [30, 3900],
  ]);
  expect(await item(branch, gravy)).toMatchObject({
    on_hand: 4.5,
    value: 540,
    batches: [{ code: 'G1', quantity: 4.5 }],
  });
  expect(await held(branch, oil)).toEqual([0, 0]);
});

test('a miscount and a loss are valued as the transfer was, whatever else either outlet holds', async () => {
  const { kitchen, branch, oil, send } = await chain();
  const buy = (caller, quantity, price) =>
    caller.ok.post('/api/purchasing/deliveries', { lines: [line(oil, quantity, { price })] });
  await buy(branch, 10, 100);
  const { id } = await send([line(oil, 10)]);
  await buy(kitchen, 20, 170);
  await branch.ok.post(`${PATH}/${id}/receive`, { lines: [line(oil, 80, { reason: 'Typed wrong' })] });
  await branch.ok.post(`${PATH}/${id}/correct`, { lines: [line(oil, 8, { reason: 'Leaked' })] });
  expect(await held(branch, oil)).toEqual([18, 1000 + 8 * 130]);
  await kitchen.ok.post(`${PATH}/${id}/settle`, { lines: [{ item_id: oil, outcome: 'lost' }] });
  expect(await held(kitchen, oil)).toEqual([40, 20 * 130 + 20 * 170]);
});

test('what is requested is not also bought, and holds both outlets open, until it is cancelled', async () => {
  const { kitchen, kitchenId, branch, branchId, oil, ask, send } = await chain();
  const toBuy = async (caller) =>
    (await caller.ok.get('/api/purchasing/suggestion')).suppliers.flatMap(({ lines }) =>
      lines.map((one) => one.quantity),
    );
  const close = (id) => kitchen.post(`/api/outlets/${id}/close`);
  await branch.ok.put(`/api/inventory/items/${oil}`, { par: 20 });
  const { id } = await ask([line(oil, 15)]);
  expect(await toBuy(branch)).toEqual([5]);
  for (const outletId of [kitchenId, branchId]) expectRefusal(await close(outletId), 409, 'transfers_open');

  expect(await branch.ok.post(`${PATH}/${id}/cancel`, {})).toMatchObject({ status: 'cancelled', next_steps: [] });
  expectRefusal(await kitchen.post(`${PATH}/${id}/send`, {}), 409, 'wrong_status');
  expect([await toBuy(branch), await held(kitchen, oil)]).toEqual([[20], [30, 3900]]);

  await branch.ok.post('/api/purchasing/orders', {
    supplier_id: (await branch.ok.post('/api/purchasing/suppliers', { name: 'Test Mill' })).id,
    lines: [line(oil, 12)],
  });
  expect((await branch.ok.get(`${PATH}/suggestion`)).lines).toMatchObject([{ quantity: 8 }]);
  await send([line(oil, 1)]);
  expectRefusal(await close(branchId), 409, 'transfers_open');

  // Nor is what has expired of any use.
  await kitchen.ok.post('/api/purchasing/deliveries', {
    date: '2026-06-08',
    lines: [line(oil, 5, { price: 130, expires_on: '2026-06-09' })],
  });
  await kitchen.ok.put(`/api/inventory/items/${oil}`, { par: 32 });
  expect(await toBuy(kitchen)).toEqual([3]);
});

test('between currencies a value is stated on arrival, and what had no cost leaves the average alone', async () => {
  const { branch, gravy, oil, add, send } = await chain({ currency_code: 'USD' });
  const salt = await add({ name: 'Salt', unit: 'kg', on_hand: 5 });
  await branch.ok.post(`/api/inventory/items/${salt}/opening`, { quantity: 1, unit_cost: 2 });
  // 1,200 and 1,300 rupees, so 30 dollars part as 14.40 and 15.60.
  const { id } = await send([line(gravy, 10), line(oil, 10), line(salt, 1)]);
  const refusal = await branch.post(`${PATH}/${id}/receive`, {});
  expectRefusal(refusal, 400, 'value_required', 'value');
  expect(refusal.body.message).toMatch(/Base Kitchen .*INR.* Branch .*USD/);
  expect(await branch.ok.post(`${PATH}/${id}/receive`, { value: 30 })).toMatchObject({ cost: 2500, arrival_value: 30 });
  expect(await Promise.all([gravy, oil, salt].map((one) => held(branch, one)))).toEqual([
    [10, 14.4],
    [10, 15.6],
    [2, 4],
  ]);
});
