import { randomUUID } from 'node:crypto';
import { buildInvoice } from '../../src/domain/invoice/build-invoice.ts';
import { stampAt } from '../../src/domain/outlet/business-date.ts';
import { newOutletSettings } from '../../src/domain/outlet/outlet.ts';
import { client, signUp } from '../support/client.ts';
import { expectUsable, SIZES } from './support.ts';

export const HOUR_MS = 3_600_000;
const TIME_ZONE = 'Asia/Kolkata';

/** GST at 5%, beer at 10% VAT, bills rounded to the rupee, and two tables. */
export async function openRestaurant(url) {
  // Half a day away, so that the business date cannot turn during a test.
  const { localTime } = stampAt(Date.now() + 12 * HOUR_MS, { timeZone: TIME_ZONE, dayStartsAt: '00:00' });
  const dayStartsAt = `${localTime.slice(0, 2)}:00`;
  const owner = await signUp(url, {
    gstin: '27AAPFU0939F1ZV',
    default_tax_rate: 5,
    cash_rounding: 1,
    day_starts_at: dayStartsAt,
    setup_complete: true,
  });
  const dish = async (fields) => (await owner.ok.post('/api/menu', { category: 'All', ...fields })).id;
  const menu = {
    paneer: await dish({ name: 'Paneer Tikka', price: 250 }),
    naan: await dish({ name: 'Butter Naan', price: 45 }),
    lager: await dish({ name: 'Lager', price: 300, tax_class: 'alcohol', tax_rate: 10 }),
  };
  const table = async (number) => (await owner.ok.post('/api/tables', { number, capacity: 4 })).id;
  return {
    owner,
    tables: [await table(1), await table(2)],
    today: (await owner.ok.get('/api/restaurants/settings')).business_date,
    stamp: (atMs) => stampAt(atMs, { timeZone: TIME_ZONE, dayStartsAt }),
    order: (quantities, fields = {}) =>
      owner.ok.post('/api/orders', {
        order_type: fields.table_id ? 'dine_in' : 'takeaway',
        items: Object.entries(quantities).map(([name, quantity]) => ({ menu_item_id: menu[name], quantity })),
        ...fields,
      }),
    pay: (order, method, amount, more = {}) =>
      owner.ok.post('/api/payments', { order_id: order.id, method, amount, ...more }),
  };
}

/**
 * dinner:   2 × 250 + 3 × 45 = 635.00, CGST and SGST 15.88 each, round-off 0.24: 667.00. Cash 400, UPI 267, tip 20.
 * takeaway: 250 + 300 (a second lager voided), CGST and SGST 6.25 each, VAT 30, round-off 0.50: 593.00 by card.
 * unpaid:   2 × 45 = 90.00, CGST and SGST 2.25 each, round-off 0.50: 95.00.
 */
export async function serveAnEvening(url) {
  const restaurant = await openRestaurant(url);
  const { owner, tables, order, pay } = restaurant;
  const dinner = await order({ paneer: 2, naan: 3 }, { table_id: tables[0] });
  const cash = await pay(dinner, 'cash', 400, { tendered: 500 });
  await pay(dinner, 'upi', 267, { tip: 20 });
  const takeaway = await order({ paneer: 1, lager: 2 }, { customer_name: '<b>Front</b> office' });
  await owner.ok.put(`/api/orders/${takeaway.id}/items/${takeaway.items[1].id}`, { quantity: 1, reason: 'Rung twice' });
  await pay(takeaway, 'card', 593);
  const unpaid = await order({ naan: 2 }, { table_id: tables[1] });
  const settled = ({ id }) => owner.ok.get(`/api/orders/${id}`);
  return { ...restaurant, cash, unpaid, dinner: await settled(dinner), takeaway: await settled(takeaway) };
}

/** A till that hands in what it did while apart from the server. */
export async function enrolTill({ owner, stamp }, name = 'Counter') {
  const device = await owner.ok.post('/api/devices', { kind: 'till', name });
  let sequence = 0;

  async function send(order, body, atMs) {
    sequence += 1;
    const envelope = { id: randomUUID(), sequence, version: 1, orderId: order.id, stamp: stamp(atMs) };
    const commands = [{ ...envelope, staffId: owner.user.staffId, approvedBy: null, ...body }];
    await client(owner.url, device.credential).ok.post('/api/sync', { cursor: null, oldestSequence: 1, commands });
  }

  function takeCash(order, amountMinor, atMs = Date.now()) {
    const payment = { id: randomUUID(), method: 'cash', amountMinor, tipMinor: 0, tenderedMinor: amountMinor };
    return send(order, { type: 'payment.take', billId: order.bills[0].id, payment }, atMs);
  }

  async function settle(order, { counter, atMs = Date.now() }) {
    const document = await owner.ok.get(`/api/orders/${order.id}/document`);
    const issuer = { settings: newOutletSettings('Test'), stamp: stamp(atMs), staffName: owner.user.name };
    const first = buildInvoice(document, document.bills[0], issuer, { series: device.series, counters: {} });
    const invoice = { ...first, number: first.number.slice(0, -6) + String(counter).padStart(6, '0') };
    await takeCash(order, invoice.totals.totalMinor, atMs);
    await send(order, { type: 'invoice.issue', billId: order.bills[0].id, invoice }, atMs);
    return invoice.number;
  }

  return { device, takeCash, settle };
}

/** Does what prints, and gives the paper chosen and the text that would be on it. */
export async function printed(page, action) {
  await page.evaluate(() => {
    window.printout = null;
    window.print = () => {
      const sheet = document.querySelector('[data-printing]');
      window.printout = { paper: sheet.dataset.printing, text: sheet.textContent };
    };
  });
  await action();
  return (await page.waitForFunction(() => window.printout)).jsonValue();
}

/** As it is, and then on a phone in the dark theme. */
export async function expectUsableAnywhere(page) {
  await expectUsable(page);
  await page.setViewportSize(SIZES.phone);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('html[data-theme=dark]').waitFor();
  // A chart takes its new width only after the page has been laid out.
  await page.waitForFunction(() => [...document.querySelectorAll('figure svg')].every((svg) => svg.clientWidth < 360));
  await expectUsable(page);
  await page.setViewportSize(SIZES.desktop);
  await page.emulateMedia({ colorScheme: 'light' });
}
