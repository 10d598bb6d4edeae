import { expect, test } from 'vitest';
import { addDishes } from '../api/printing-support.ts';
import { signUp } from '../support/client.ts';
import { startPrinter } from '../support/printer.ts';
import { placeOrder } from '../support/selling.ts';
import { expectUsable, useApp } from './support.ts';

const app = useApp(['--self-hosted', 'on']);
const SOON = { timeout: 10_000, interval: 10 };

test('a manager sets up the printers, tries them, and reroutes a ticket when one runs out of paper', async () => {
  const owner = await signUp(app.url, { setup_complete: true });
  const { naan, lassi } = await addDishes(owner);
  const [tandoor, bar] = [await startPrinter(), await startPrinter()];
  const page = await app.page({ as: owner, size: 'phone' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const printers = page.getByRole('region', { name: 'Network printers' });
  const jobs = page.getByRole('region', { name: 'Recent jobs' });
  await page.goto('/printers');
  await page.getByText('No network printers yet').waitFor();

  for (const [name, printer] of Object.entries({ Tandoor: tandoor, Bar: bar })) {
    await button('Add printer').click();
    await page.getByLabel('Name').fill(name);
    await page.getByRole('checkbox', { name, exact: true }).check();
    if (printer === bar) {
      await page.getByLabel('Address').fill(`http://${printer.address}`);
      await button('Save printer').click();
      await page.getByText('Give an address such as').waitFor();
      await expectUsable(page);
    }
    await page.getByLabel('Address').fill(printer.address);
    await page.keyboard.press('Enter');
    await printers.getByText(`Tickets for ${name}`).waitFor();
  }
  expect(await page.getByText('No printer takes').count()).toBe(0);
  await button('Test print on Tandoor').click();
  await printers.getByText('Working').waitFor();
  expect(tandoor.jobs).toMatchObject([{ text: expect.stringMatching(/^TEST PAGE Tandoor/), cuts: 1 }]);
  expect(tandoor.jobs[0].images).toHaveLength(3);

  tandoor.state = 'paper_out';
  await placeOrder(owner, [naan, lassi]);
  await expect.poll(() => bar.jobs.length, SOON).toBe(1);
  await jobs.getByText('Tandoor is out of paper').waitFor();
  await expectUsable(page);
  await button('Print on Bar').click();
  await jobs.getByText('rerouted from Tandoor').waitFor();
  await expect.poll(() => bar.texts().at(-1), SOON).toMatch(/^REROUTED from Tandoor .* 1 Butter Naan$/);

  await button('Set up an agent').click();
  await button('Make credential').click();
  const credential = await page.getByText(/^pgp\./).textContent();
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save as a file').click()]);
  expect((await (await download.createReadStream()).toArray()).join('')).toBe(`${credential}\n`);
  await expectUsable(page);
  await button('Done').click();
  await page.getByText('Not heard from yet').waitFor();
  expect(await page.content()).not.toContain(credential);
  await button('Revoke').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Revoke' }).click();
  await button('Set up an agent').waitFor();

  await button('Remove Tandoor').click();
  await button('Remove').click();
  await page.getByText('No printer takes the tickets for Tandoor.').waitFor();
});
