import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { hire, signUp } from '../support/client.ts';
import { button, csvFile, descriptionOf, field } from './office-steps.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp();

const DISHES = [
  { name: 'Dal Fry', price: 160, category: 'Mains', short_code: 'DF', allergens: ['Milk'] },
  { name: 'Roti', price: 15, category: 'Breads' },
  { name: 'Café Glacé', price: 90, category: 'Drinks' },
];

async function openMenu({ dishes = DISHES, role = 'owner', ...device } = {}) {
  const owner = await signUp(app.url);
  for (const dish of dishes) await owner.ok.post('/api/menu', dish);
  const page = await app.page({ as: role === 'owner' ? owner : await hire(owner, role), ...device });
  await page.goto('/menu');
  const item = async (name) => (await owner.all('/api/menu')).find((each) => each.name === name);
  return { owner, page, item, dialog: page.getByRole('dialog') };
}

function shownNames(page) {
  return page.getByRole('table', { name: 'Menu items' }).getByRole('button').allTextContents();
}

async function saveAndClose(dialog, label) {
  await button(dialog, label).click();
  await dialog.waitFor({ state: 'hidden' });
}

async function chooseFile(page, file) {
  await button(page, 'Import').click();
  await field(page, 'Menu file').setInputFiles(file);
}

test('items are found by name, code or category, and marked sold out', async () => {
  const { page, item } = await openMenu({ size: 'phone' });
  await expect.poll(() => shownNames(page)).toEqual(['Dal Fry', 'Roti', 'Café Glacé']);
  await expectUsable(page);
  for (const [typed, name] of [
    ['cafe', 'Café Glacé'],
    ['df', 'Dal Fry'],
    ['bread', 'Roti'],
  ]) {
    await field(page, 'Search the menu').fill(typed);
    await expect.poll(() => shownNames(page)).toEqual([name]);
  }
  await page.getByRole('switch', { name: 'Roti is sold out' }).check();
  await button(page, 'Sold out (1)').waitFor();
  expect((await item('Roti')).available).toBe(false);
});

test('the sold-out switch goes back when the change does not reach the server', async () => {
  const { page } = await openMenu();
  await page.route('**/availability', (route) => route.abort());
  const soldOut = page.getByRole('switch', { name: 'Roti is sold out' });
  await soldOut.click();
  await page.getByText('Roti was not changed').waitFor();
  await expect.poll(() => soldOut.isChecked()).toBe(false);
});

test('everything an item has is saved, and saving it again unedited changes nothing', async () => {
  const { owner, page, item, dialog } = await openMenu({ colorScheme: 'dark' });
  const spice = await owner.ok.post('/api/menu/option-groups', { name: 'Spice', options: [{ name: 'Hot' }] });
  await page.reload();
  await button(page, 'Add item').click();
  await field(dialog, 'Name').fill('<b>Thali</b>');
  await field(dialog, 'Category').selectOption('New category…');
  await field(dialog, 'New category').fill('Meals');
  await field(dialog, 'Short code').fill('TH');
  await field(dialog, 'Description').fill('Served at lunch');
  await dialog.getByRole('radio', { name: 'Veg', exact: true }).check();
  await button(dialog, 'Add portion').click();
  await field(dialog, 'Different prices by order type').check();
  for (const [index, [name, price]] of [
    ['Half', '149.50'],
    ['Full', '260'],
  ].entries()) {
    await field(dialog, 'Portion').nth(index).fill(name);
    await field(dialog, 'Price').nth(index).fill(price);
  }
  await field(dialog, 'Delivery').last().fill('299');
  await field(dialog, 'Tax rate (%)').fill('18');
  await field(dialog, 'Station').fill('Counter');
  await field(dialog, 'Spice').check();
  await button(dialog, 'Add part').click();
  await field(dialog, 'Dish').selectOption('Roti');
  await field(dialog, 'Qty').fill('3');
  await button(dialog, 'Gluten').click();
  await field(dialog, 'Other allergens').fill('Celery');
  await expectUsable(page);
  await saveAndClose(dialog, 'Save item');

  const thali = await item('<b>Thali</b>');
  expect(thali).toMatchObject({
    category: 'Meals',
    short_code: 'TH',
    description: 'Served at lunch',
    diet: 'veg',
    portions: [
      { name: 'Half', price: 149.5, prices: {} },
      { name: 'Full', price: 260, prices: { delivery: 299 } },
    ],
    tax_rate: 18,
    station: 'Counter',
    option_group_ids: [spice.id],
    combo: [{ menu_item_id: (await item('Roti')).id, quantity: 3 }],
    allergens: ['Gluten', 'Celery'],
  });
  await button(page, '<b>Thali</b>').click();
  await saveAndClose(dialog, 'Save item');
  expect(await item('<b>Thali</b>')).toEqual(thali);
});

test('mistakes appear under their fields, and closing asks before it loses what was typed', async () => {
  const { owner, page, dialog } = await openMenu({ size: 'phone' });
  await button(page, 'Add item').click();
  await field(dialog, 'Price').fill('12.345');
  await button(dialog, 'Save item').click();
  await expect.poll(() => descriptionOf(field(dialog, 'Name'))).toBe('Required');
  expect(await descriptionOf(field(dialog, 'Price'))).toBe('Enter an amount such as 120 or 99.50');
  await expectUsable(page);

  await field(dialog, 'Name').fill('Dal Makhani');
  await field(dialog, 'Price').fill('12');
  await field(dialog, 'Short code').fill('DF');
  await button(dialog, 'Save item').click();
  await expect.poll(() => field(dialog, 'Short code').getAttribute('aria-invalid')).toBe('true');
  await page.keyboard.press('Escape');
  await saveAndClose(page.getByRole('alertdialog'), 'Discard');
  expect(await owner.all('/api/menu')).toHaveLength(DISHES.length);
});

test('a large picture is shrunk before it is sent, and can be removed, as can its item', async () => {
  const { page, item, dialog } = await openMenu();
  await button(page, 'Roti').click();
  const picker = field(dialog, 'A photograph of the dish');
  await picker.setInputFiles({ name: 'roti.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
  await dialog.getByText('could not be read as a picture').waitFor();
  await picker.setInputFiles({ name: 'roti.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await dialog.getByRole('img', { name: 'The dish' }).waitFor();
  await saveAndClose(dialog, 'Save item');
  // The screenshot is 1440 by 900.
  const size = () => page.locator('table img').evaluate((image) => [image.naturalWidth, image.naturalHeight]);
  await expect.poll(size).toEqual([640, 400]);

  await button(page, 'Roti').click();
  await button(dialog, 'Remove picture').click();
  await saveAndClose(dialog, 'Save item');
  expect((await item('Roti')).picture_url).toBeNull();

  await button(page, 'Roti').click();
  await button(dialog, 'Remove').click();
  await saveAndClose(page.getByRole('alertdialog'), 'Remove');
  expect(await item('Roti')).toBeUndefined();
});

test('categories are renamed, routed and reordered, and only an empty one is removed', async () => {
  const { owner, page, dialog } = await openMenu({ size: 'phone' });
  const categories = async () => (await owner.all('/api/menu/categories')).map(({ name, station }) => [name, station]);
  await owner.ok.post('/api/menu/categories', { name: 'Unused' });
  await page.goto('/menu?tab=categories');
  await button(page, 'Edit Breads').click();
  await field(dialog, 'Name').fill('Rotis');
  await field(dialog, 'Station').fill('Tandoor');
  await field(dialog, 'Place on the till').selectOption('After Drinks');
  await saveAndClose(dialog, 'Save category');
  await expectUsable(page);
  await button(page, 'Move Rotis up').click();
  await button(page, 'Remove Unused').click();
  await saveAndClose(page.getByRole('alertdialog'), 'Remove');
  await button(page, 'Remove Mains').click();
  await page.getByText('Mains is not empty').waitFor();
  await expect.poll(categories).toEqual([
    ['Mains', null],
    ['Rotis', 'Tandoor'],
    ['Drinks', null],
  ]);
});

test('an option group has limits and prices', async () => {
  const { owner, page, dialog } = await openMenu({ dishes: [], size: 'phone' });
  await page.getByRole('tab', { name: 'Option groups' }).click();
  await button(page, 'Add option group').click();
  await field(dialog, 'Group name').fill('Extras');
  await field(dialog, 'Option').fill('Onion');
  await button(dialog, 'Add option').click();
  await page.keyboard.type('Cheese');
  await page.keyboard.press('Tab');
  await page.keyboard.type('30.50');
  await field(dialog, 'Choose at least').fill('1');
  await expectUsable(page);
  await saveAndClose(dialog, 'Save group');
  await page.getByText('Onion, Cheese +₹30.50').waitFor();
  expect(await owner.all('/api/menu/option-groups')).toMatchObject([{ name: 'Extras', min: 1, max: 2 }]);
});

test('an import shows what it would do, takes a corrected column, and saves nothing until asked', async () => {
  const { owner, page, dialog } = await openMenu({ dishes: [] });
  await page.getByText('Nothing on the menu yet').waitFor();
  await chooseFile(page, csvFile(['Name,Price,Category', 'Idli,40,Steamer', 'Vada,ask,Fryer', 'Dosa,70,Griddle']));
  await dialog.getByText('1 row will be skipped').waitFor();
  await dialog.getByText('Columns: 3 of 3 used').click();
  await field(dialog, 'Category').selectOption('Station');
  await dialog.getByRole('cell', { name: 'Uncategorised' }).first().waitFor();
  await expectUsable(page);
  expect(await owner.all('/api/menu')).toEqual([]);

  await saveAndClose(dialog, 'Import 2 items');
  expect(await owner.all('/api/menu')).toMatchObject([
    { name: 'Idli', station: 'Steamer' },
    { name: 'Dosa', station: 'Griddle' },
  ]);
});

test('an import asks about decimals that read two ways, and says why a file cannot be used', async () => {
  const { page, item, dialog } = await openMenu({ dishes: [] });
  await chooseFile(page, csvFile(['%PDF-1.7'], 'menu.pdf'));
  await expect.poll(() => descriptionOf(field(dialog, 'Menu file'))).toContain('PDF');
  await field(dialog, 'Menu file').setInputFiles(csvFile(['Name;Price', 'Feast;1.200']));
  await field(dialog, 'Which mark comes before the decimals?').selectOption('comma');
  await saveAndClose(dialog, 'Import 1 item');
  expect((await item('Feast')).price).toBe(1200);
});

test('a file whose columns are not recognised imports once the owner points them out', async () => {
  const { page, item, dialog } = await openMenu({ dishes: [] });
  await chooseFile(page, csvFile(['Code,Sort order,Item', '1,40,Upma', '2,55,Pongal']));
  await field(dialog, 'Names are in').selectOption('Column C');
  await field(dialog, 'Prices are in').selectOption('Column B');
  await button(dialog, 'Read it again').click();
  await saveAndClose(dialog, 'Import 2 items');
  expect((await item('Pongal')).price).toBe(55);
});

test('another sheet of a workbook can be chosen', async () => {
  const { owner, page, dialog } = await openMenu({ dishes: [] });
  const sheet = (name, dish) => ({
    sheet: name,
    data: [
      ['Name', 'Price'],
      [dish, 50],
    ],
  });
  const buffer = await writeXlsxFile([sheet('Menu', 'Poha'), sheet('Bar', 'Lime Soda')]).toBuffer();
  await chooseFile(page, { name: 'menu.xlsx', mimeType: 'application/octet-stream', buffer });
  await field(dialog, 'Sheet').selectOption('Bar');
  await dialog.getByRole('cell', { name: 'Lime Soda' }).waitFor();
  await saveAndClose(dialog, 'Import 1 item');
  expect(await owner.all('/api/menu')).toMatchObject([{ name: 'Lime Soda' }]);
});

test.each(['CSV', 'XLSX'])('a menu exported as %s has nothing new to import', async (format) => {
  const { page, dialog } = await openMenu();
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: format }).click(),
  ]);
  const name = download.suggestedFilename();
  expect(name).toBe(`menu.${format.toLowerCase()}`);
  await chooseFile(page, { name, mimeType: 'application/octet-stream', buffer: readFileSync(await download.path()) });
  await dialog.getByText('3 already on your menu').waitFor();
  expect(await button(dialog, 'Import').isDisabled()).toBe(true);
});

test('a menu of 1,000 items draws a hundred at a time and searches them all', async () => {
  const { owner, page } = await openMenu({ dishes: [] });
  const rows = Array.from({ length: 1000 }, (_, index) => `Dish ${index + 1},${index + 10}`);
  await owner.ok.post('/api/menu/import', ['Name,Price', ...rows].join('\n'));
  await page.reload();
  await expect.poll(() => shownNames(page)).toHaveLength(100);
  await button(page, 'Show more').click();
  await expect.poll(() => shownNames(page)).toHaveLength(200);
  await field(page, 'Search the menu').fill('987');
  await expect.poll(() => shownNames(page)).toEqual(['Dish 987']);
});

test('a waiter can look up allergens but cannot edit', async () => {
  const { page, dialog } = await openMenu({ role: 'waiter' });
  await button(page, 'Dal Fry').waitFor();
  expect(await page.getByRole('button', { name: /Add item|Import|Export/ }).count()).toBe(0);
  await button(page, 'Dal Fry').click();
  await dialog.getByText('Milk').waitFor();
  expect(await dialog.getByRole('textbox').count()).toBe(0);
  await expectUsable(page);
});

test('a menu that did not load can be tried again', async () => {
  const { page } = await openMenu();
  await page.route('**/api/menu?*', (route) => route.abort());
  await page.reload();
  await button(page, 'Try again').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect.poll(() => shownNames(page)).toHaveLength(DISHES.length);
});
