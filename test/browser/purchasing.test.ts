import { expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { expectUsable, useApp } from './support.ts';
import { taps } from './taps.ts';
import { button, sheet, shows } from './till-steps.ts';

const app = useApp();

test('a storekeeper receives 8 kg of paneer against 10 ordered, and the stock and the dues follow', async () => {
  const owner = await signUp(app.url);
  const dairy = await owner.ok.post('/api/purchasing/suppliers', { name: 'Test Dairy', terms_days: 7 });
  const items = {};
  for (const [name, par, price] of [
    ['Paneer', 10, 320],
    ['Curd', 5, 80],
  ]) {
    items[name] = await owner.ok.post('/api/inventory/items', { name, unit: 'kg', par });
    await owner.ok.post(`/api/purchasing/suppliers/${dairy.id}/offers`, { item_id: items[name].id, price });
  }

  const office = await app.page({ as: owner });
  await office.goto('/roles');
  await button(office, 'Add Storekeeper').click();
  await button(sheet(office), 'Save').click();
  await button(office, 'Edit Storekeeper').waitFor();
  await office.goto('/purchasing/to-buy');
  await button(office, 'Draft the order').click();
  await button(office, 'Mark as sent').click();
  await office.getByText('Sent', { exact: true }).waitFor();

  const role = (await owner.all('/api/roles')).find(({ name }) => name === 'Storekeeper');
  const phone = await app.page({ as: await hire(owner, 'custom', { custom_role_id: role.id }), size: 'phone' });
  await phone.goto('/start');
  const [paneer, curd] = ['Paneer', 'Curd'].map((name) => phone.getByRole('group', { name }));
  await phone.getByRole('link', { name: 'Receive PO-0001' }).waitFor();
  const tapped = await taps(phone, async () => {
    await phone.getByRole('link', { name: 'Receive PO-0001' }).click();
    await paneer.getByLabel('Quantity').click();
    await phone.keyboard.type('8');
    await shows(paneer, '2 kg short', '₹2,560.00');
    await curd.getByLabel('Price per kg').fill('90');
    await shows(curd, 'Up 13% from ₹80.00 per kg');
    await expectUsable(phone);
    await button(phone, 'Receive').click();
    await phone.getByRole('heading', { name: 'GRN-0001 from Test Dairy' }).waitFor();
  });
  expect(tapped).toBe(2);
  expect(await owner.ok.get(`/api/inventory/items/${items.Paneer.id}`)).toMatchObject({ on_hand: 8, value: 2560 });
  expect(await owner.ok.get('/api/purchasing/orders')).toMatchObject([
    { status: 'part_received', lines: [{ due: 0 }, { due: 2 }] },
  ]);

  // 8 × 320 and 5 × 90 are owed before any bill. The bill adds 150 of tax, and 1,000 is paid.
  await office.goto('/purchasing/suppliers');
  await shows(office.getByRole('list', { name: 'Suppliers' }), '₹3,010.00');
  await office.getByRole('link', { name: 'Test Dairy' }).click();
  await office.getByRole('link', { name: 'Enter a bill' }).click();
  await office.getByLabel('Bill number').fill('D-17');
  await office.getByLabel('Tax', { exact: true }).fill('150');
  await expectUsable(office);
  await button(office, 'Save bill').click();
  await office.getByRole('link', { name: 'Supplier’s account' }).click();
  await button(office, 'Pay').click();
  await sheet(office).getByLabel('Amount paid').fill('1000');
  await button(office, 'Record payment').dblclick();
  await shows(office.getByRole('listitem').filter({ hasText: 'Closing balance' }), '₹2,160.00');
});
