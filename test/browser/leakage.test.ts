import { expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { addItem } from '../support/selling.ts';
import { enrolTill } from '../support/till.ts';
import { expectUsable, SIZES, useApp } from './support.ts';

const app = useApp();

test('an owner goes from a figure that stands out to its evidence, a file of it and the order', async () => {
  const owner = await signUp(app.url);
  const dish = await addItem(owner, 100, { name: 'Dal' });
  const managers = await Promise.all([1, 2, 3].map((number) => hire(owner, 'manager', { name: `Manager ${number}` })));
  const till = await enrolTill(owner, Date.now);
  for (const [place, { staff }] of managers.entries()) {
    till.staffId = staff.id;
    for (let count = 0; count < 20; count++) {
      const id = till.open([dish]);
      const discount = { kind: 'amount', amountMinor: 40_00, reason: 'A friend' };
      if (count < (place === 0 ? 10 : 1)) {
        till.run(id, { type: 'order.set_discount', billId: till.bill(id).id, lineId: null, discount });
      }
      till.settle(id);
    }
    await till.sync();
  }

  const page = await app.page({ as: owner, size: 'phone' });
  await page.goto('/leakage');
  await page
    .getByText('20.0% of the bills they handled, against a median of 2.0% for 2 others in the same role.')
    .waitFor();
  await expectUsable(page);
  await page.setViewportSize(SIZES.desktop);
  await page.getByRole('link', { name: 'Discounts: Manager 1' }).click();
  const acts = page.getByRole('list', { name: 'Evidence' }).getByRole('link');
  await expect.poll(() => acts.count()).toBe(10);
  await expectUsable(page);

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  await page.getByRole('menuitem', { name: /PDF/ }).click();
  expect((await saved).suggestedFilename()).toMatch(/^leakage-discount-.*\.pdf$/);
  await acts.first().click();
  await page.getByText('A friend').first().waitFor();
  await page.waitForURL(/\/orders\/[\da-f-]+$/);
});
