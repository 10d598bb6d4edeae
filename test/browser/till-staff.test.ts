import { expect, test } from 'vitest';
import { hire, PASSWORD } from '../support/client.ts';
import { expectUsable, useApp } from './support.ts';
import {
  addDishes,
  button,
  enterPin,
  goTo,
  openRestaurant,
  openTable,
  openTill,
  orderAction,
  orderPanel,
  payInCash,
  sendRound,
  sheet,
  shows,
} from './till-steps.ts';

const app = useApp();
const [WAITER_PIN, MANAGER_PIN] = ['1111', '987654'];

/** A till that its owner, who has no PIN, has opened and locked. */
async function lockedTill() {
  const owner = await openRestaurant(app.url);
  const waiter = await hire(owner, 'waiter', { pin: WAITER_PIN });
  const manager = await hire(owner, 'manager', { pin: MANAGER_PIN });
  const page = await openTill(await app.page({ as: owner }));
  await button(page, 'Lock').click();
  await button(page.getByRole('alertdialog'), 'Lock').click();
  return { owner, waiter, manager, page };
}

test('a locked till stays locked over a reload, pauses after five wrong PINs, and opens to a password', async () => {
  const { owner, page } = await lockedTill();
  await page.reload();
  await page.getByRole('heading', { name: 'The till is locked' }).waitFor();
  await expectUsable(page);
  for (let attempt = 1; attempt <= 5; attempt++) {
    await enterPin(page, '0000', 'Unlock');
    await shows(page.getByRole('alert'), attempt < 5 ? 'not right' : 'Too many wrong PINs');
  }
  await page.reload();
  await shows(page.getByRole('alert'), 'Too many wrong PINs');
  expect(await button(page, '1').isDisabled()).toBe(true);

  await button(page, 'Use a password').click();
  await page.getByLabel('Email').fill(owner.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Unlock').click();
  await button(page, /^Test Owner/).waitFor();
});

test('a manager’s PIN approves a waiter’s void with no connection, and is recorded on it', async () => {
  const { owner, waiter, manager, page } = await lockedTill();
  await page.route('**/api/**', (route) => route.abort());
  await enterPin(page, WAITER_PIN, 'Unlock');
  await openTable(page, 1);
  await addDishes(page, 'Paneer Tikka', 'Masala Dosa');
  await sendRound(page);

  await button(orderPanel(page), /Paneer Tikka/).click();
  await button(sheet(page), 'Void').click();
  await button(sheet(page), 'Guest changed mind').click();
  await enterPin(page, WAITER_PIN, 'Approve');
  await shows(sheet(page).getByRole('alert'), 'not a manager’s PIN');
  await enterPin(page, MANAGER_PIN, 'Approve');
  await shows(orderPanel(page), '1 voided: Guest changed mind', 'Total₹126.00');

  await orderAction(page, 'Cancel order');
  await button(sheet(page), 'Guest left').click();
  await shows(sheet(page), 'Manager’s approval');
  await button(sheet(page), 'Close').click();

  await page.unroute('**/api/**');
  await page.reload();
  await expect.poll(() => owner.all('/api/orders')).toMatchObject([{ status: 'pending', total: 126 }]);
  const [{ id }] = await owner.all('/api/orders');
  const { lines } = await owner.ok.get(`/api/orders/${id}/document`);
  expect(lines[0].voids).toMatchObject([{ staffId: waiter.staff.id, approvedBy: manager.staff.id }]);
  expect(await owner.all('/api/review')).toEqual([]);
});

test('a waiter’s refund goes through on a manager’s PIN', async () => {
  const { owner, page } = await lockedTill();
  await enterPin(page, WAITER_PIN, 'Unlock');
  await addDishes(page, 'Filter Coffee');
  await payInCash(page);
  await goTo(page, 'Orders');
  await button(page, /Takeaway ₹42\.00/).click();
  await button(orderPanel(page), 'Refund').click();
  await sheet(page).getByLabel('Reason').fill('Spilt');
  await button(sheet(page), 'Refund ₹42.00').click();
  await enterPin(page, MANAGER_PIN, 'Approve');
  await shows(orderPanel(page), 'Credit note -₹42.00');
  const [{ id }] = await owner.all('/api/orders');
  expect(await owner.all(`/api/payments/order/${id}`)).toMatchObject([{ refunded: 42 }]);
});
