import { expect, test } from 'vitest';
import { useApp } from './support.ts';
import {
  addDishes,
  button,
  openPayment,
  openRestaurant,
  openTill,
  payInCash,
  printed,
  sendRound,
  takePayment,
} from './till-steps.ts';

const app = useApp();
const printInvoice = (page) => printed(page, () => button(page, 'Print invoice').click());

async function start(settings = {}) {
  const owner = await openRestaurant(app.url, settings);
  return { owner, page: await openTill(await app.page({ as: owner, colorScheme: 'dark' })) };
}

async function pageWidthsMm(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) => Math.round((points * 25.4) / 72));
}

test('a tax invoice prints alone on one page of each paper, and every print but the first says DUPLICATE', async () => {
  const { owner, page } = await start();
  await addDishes(page, 'Paneer Tikka', 'Lager');
  await openPayment(page);
  await takePayment(page, { amount: 700, tip: 20 });
  await owner.ok.put('/api/restaurants/settings', { name: 'Renamed', default_tax_rate: 18 });
  await page.getByRole('heading', { name: 'Renamed' }).waitFor();

  for (const [paper, widthMm] of [
    ['58 mm', 58],
    ['80 mm', 80],
    ['A4', 210],
  ]) {
    await page.getByRole('radio', { name: paper }).check();
    const text = await printInvoice(page);
    expect(await pageWidthsMm(page)).toEqual([widthMm]);
    expect(text.includes('DUPLICATE')).toBe(widthMm !== 58);
    expect(text).not.toMatch(/Renamed|Masala Dosa/);
    for (const part of [
      'GSTIN 27AAPFU0939F1ZV FSSAI No. 11521998000123 TAX INVOICE',
      'Place of supply Maharashtra (27) Reverse charge No',
      'Taxable value, SAC 996331 260.00 CGST 2.5% 6.50 SGST 2.5% 6.50 Taxable value, alcohol 300.00 VAT 10% 30.00',
      'Total ₹603.00 Paid by cash 603.00 Tip 20.00 Tendered 700.00 Change 77.00',
      'Authorised signatory',
    ]) {
      expect(text).toContain(part);
    }
  }
});

test('an unpaid bill says that it is not an invoice, and asks for the exact amount by UPI', async () => {
  const { page } = await start();
  await addDishes(page, 'Masala Dosa');
  await sendRound(page);
  const text = await printed(page, () => button(page, 'Print bill').click());
  expect(text).toContain('This is not an invoice');
  expect(text).toContain('Scan to pay ₹126.00 by UPI counter@bank');
});

test('a composition dealer’s bill of supply has its heading and no GST', async () => {
  const { page } = await start({ gst_scheme: 'composition' });
  await addDishes(page, 'Masala Dosa');
  await payInCash(page);
  const text = await printInvoice(page);
  expect(text).toContain('BILL OF SUPPLY Composition taxable person, not eligible to collect tax on supplies');
  expect(text).toContain('Subtotal 120.00 Total ₹120.00');
});

test('an invoice outside India has no Indian wording', async () => {
  const { page } = await start({
    country: 'US',
    currency_code: 'USD',
    gstin: null,
    fssai: null,
    upi_id: null,
    tax_name: 'Sales tax',
    cash_rounding: 0,
  });
  await addDishes(page, 'Butter Naan');
  await payInCash(page);
  const text = await printInvoice(page);
  expect(text).toContain('Sales tax 5% 2.25 Total $47.25');
  expect(text).not.toMatch(/GST|SAC|FSSAI|UPI|supply|signatory|₹/i);
});

test('a kitchen that works from paper gets each round printed as it is sent', async () => {
  const { page } = await start({ kitchen_display: false });
  await addDishes(page, 'Masala Dosa');
  expect(await printed(page, () => sendRound(page))).toMatch(/Round 1 .*1 × Masala Dosa$/);
  await addDishes(page, 'Filter Coffee');
  const second = await printed(page, () => sendRound(page));
  expect(second).toMatch(/Round 2 .*1 × Filter Coffee$/);
  expect(second).not.toContain('Masala Dosa');
});
