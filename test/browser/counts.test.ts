import { expect, test } from 'vitest';
import { COUNTS, stockedRestaurant } from '../support/larder.ts';
import { sell } from '../support/selling.ts';
import { expectUsable, useApp } from './support.ts';
import { taps } from './taps.ts';
import { button, shows } from './till-steps.ts';

const app = useApp();

test('the manager counts on a phone, partly with no signal, and sees shortages in rupees and liquor in pegs', async () => {
  const { owner, add, paneer, whisky, tikka, large, onHand } = await stockedRestaurant(app.url);
  const rice = await add({ name: 'Rice', unit: 'kg', on_hand: 25, unit_cost: 100 });
  await sell(owner, [
    [tikka, 5],
    [large, 5],
  ]);
  const page = await app.page({ as: owner, size: 'phone' });
  const box = (name) => page.getByRole('textbox', { name });
  const row = (name) => page.getByRole('listitem').filter({ hasText: name });

  await page.goto('/counts/waste');
  await button(page, 'Record waste').waitFor();
  const wasting = await taps(page, async () => {
    await button(page, 'Record waste').click();
    await page.getByRole('combobox', { name: 'Ingredient or dish' }).fill('tikka');
    await page.getByRole('option', { name: /Tikka/ }).click();
    await button(page, 'Burnt or badly made').click();
    await button(page, 'Save waste').click();
  });
  expect(wasting).toBe(4);
  await shows(page.getByRole('list', { name: 'Waste log' }), '1 × Tikka', '₹80.00');

  // The books have 8.8 kg and 90 pegs.
  await page.getByRole('link', { name: 'Counts', exact: true }).click();
  await button(page, 'Start a count').click();
  await button(page, 'Start counting').click();
  await box('Whisky, bottles').fill('3');
  await page.keyboard.press('Enter');
  await page.keyboard.type('9');
  await row('Whisky').getByRole('img', { name: 'Saved' }).waitFor();

  await page.context().setOffline(true);
  await box('Paneer, kg').pressSequentially('8.3');
  await page.getByText('1 line waiting to be sent').waitFor();
  await expectUsable(page);
  await sell(owner, [[tikka, 2]]);
  // The page is lost too, before the signal comes back.
  const sheet = page.url();
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(sheet);
  await row('Paneer').getByRole('img', { name: 'Saved' }).waitFor();

  await button(page, 'Review').click();
  await shows(row('Whisky'), '6 pegs short', '₹360.00');
  await shows(row('Paneer'), '500 g short', '₹200.00');
  await button(page, 'Recount Whisky').click();
  await shows(row('Whisky'), 'To recount');
  await page.getByRole('link', { name: 'Keep counting' }).click();
  await shows(row('Whisky'), 'Count again');
  await box('Whisky, bottles').fill('3');
  await box('Whisky, pegs').fill('8');
  await button(page, 'Review').click();
  await shows(row('Whisky'), '7 pegs short', '₹420.00', 'First count 84 pegs');
  await expectUsable(page);
  await button(page, 'Approve').click();
  await button(page, 'Approve count').click();
  await page.getByText(/^Approved by Test Owner/).waitFor();
  expect(await Promise.all([paneer, whisky, rice].map(onHand))).toEqual([7.9, 2490, 25]);
  expect(await owner.all(COUNTS)).toMatchObject([{ difference_value: -620 }]);

  await page.getByRole('link', { name: 'Counts', exact: true }).click();
  await page.getByRole('link', { name: 'Expected and actual' }).click();
  const missing = page.getByRole('list', { name: 'Missing, by ingredient' }).getByRole('listitem');
  await shows(missing.first(), 'Whisky', 'Used 17 pegs, expected 10 pegs', '₹420.00');
  await shows(missing.last(), 'Rice', 'Not counted');
  await expectUsable(page);
});
