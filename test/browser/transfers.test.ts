import { expect, test } from 'vitest';
import { client, hire } from '../support/client.ts';
import { INGREDIENTS, OPENING_STOCK } from '../support/stock-sheets.ts';
import { expectUsable, useApp } from './support.ts';
import { taps } from './taps.ts';
import { button, openRestaurant } from './till-steps.ts';

const app = useApp();

const link = (page, name) => page.getByRole('main').getByRole('link', { name });

test('a kitchen imports its stock, a branch asks for some on a phone, and what came short is settled', async () => {
  const owner = await openRestaurant(app.url);
  const office = await app.page({ as: owner });
  await office.goto('/stock-import');
  const choose = (text) =>
    office
      .locator('input[type=file]')
      .setInputFiles({ name: 'sheet.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await choose(INGREDIENTS);
  await button(office, 'Import 6 ingredients').click();
  await office.getByText('Ingredients imported').waitFor();
  await link(office, 'Opening stock').click();
  await office.getByRole('heading', { name: 'Import opening stock' }).waitFor();
  await choose(OPENING_STOCK.replaceAll('/2026', '/2099').replace('13/06', '03/06'));
  await office.getByLabel('In this file, what is 03/04?').selectOption('day_first');
  await office.getByText('Row 7: It is a total.').waitFor();
  await expectUsable(office);
  await button(office, 'Import 4 ingredients').click();
  await office.getByText('Opening stock imported').waitFor();

  const transfers = office.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Transfers' });
  await transfers.click();
  await office.getByText('Transfers need a second outlet').waitFor();
  const { id: branchId } = await owner.ok.post('/api/outlets', { name: 'Branch' });
  const branch = client(app.url, owner.token, { 'x-outlet-id': branchId });
  await branch.ok.post('/api/inventory/items/import', 'Ingredient,Par\nPaneer,2 kg\nEggs,60\n');

  const phone = await app.page({ as: await hire(owner, 'manager', { outlet_ids: [branchId] }), size: 'phone' });
  await phone.goto('/transfers');
  const request = async () => {
    await link(phone, 'Request stock').click();
    await phone.getByRole('textbox', { name: 'Paneer' }).waitFor();
    await button(phone, 'Send request').click();
  };
  expect(await taps(phone, request)).toBe(2);
  await button(phone, 'Cancel request').waitFor();

  await office.reload();
  await link(office, /To Branch/).click();
  await office.getByRole('textbox', { name: 'Eggs' }).fill('30');
  await button(office, 'Send stock').click();
  await button(office, 'Delivery note').waitFor();

  await phone.reload();
  await phone.getByRole('textbox', { name: 'Eggs' }).fill('24');
  await button(phone, 'Confirm what came').click();
  await phone.getByText('Say why less Eggs came').waitFor();
  await button(phone, 'Spilt or damaged').click();
  await expectUsable(phone);
  await button(phone, 'Confirm what came').click();
  await phone.getByText('6 pieces short, ₹39.00: Spilt or damaged').waitFor();

  await office.reload();
  await button(office, 'Write it off as waste').click();
  await button(office, 'Settle').click();
  await office.getByText('Settled: lost or spoilt on the way').waitFor();
  const eggs = async (caller) => (await caller.all('/api/inventory/items')).find(({ name }) => name === 'Eggs');
  expect([await eggs(owner), await eggs(branch)]).toMatchObject([
    { on_hand: 60, value: 390 },
    { on_hand: 24, value: 156 },
  ]);
});
