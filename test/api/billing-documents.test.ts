import { beforeAll, expect, test } from 'vitest';
import { attempt } from '../../src/server/platform/auth/rate-limits.ts';
import { readSiteContent } from '../../src/server/platform/site-content.ts';
import { runBilling } from '../../src/server/workflows/run-billing.ts';
import { client, PASSWORD, signUp } from '../support/client.ts';
import { usePdfReader } from '../support/pdf.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const [SELLER_GSTIN, BUYER_GSTIN] = ['27AAPFU0939F1ZV', '29AAPFU0939F1ZR'];
const content = readSiteContent('content/site.yaml');
const server = useServer({ content: { ...content, company: { ...content.company, gstin: SELLER_GSTIN } } });
const readPdf = usePdfReader();

const TODAY = '2026-04-20T12:00:00+05:30';
const PERIOD = '/api/billing/invoices/download';
const TAX = '/api/billing/tax-documents/download';

let owner = null;
let newcomer = null;
/** For March; for the renewal in April; and for an add-on taken the same day. */
let [march, april, addOn] = [];

beforeAll(async () => {
  server.setTime('2026-03-15T12:00:00+05:30');
  owner = await signUp(server.url);
  const card = { cardNumber: '4242424242424242', expiryMonth: 12, expiryYear: 2030, cvv: '123', holderName: 'Owner' };
  await owner.ok.post('/api/payment-methods', card);
  await owner.ok.put('/api/settings/account', { companyName: 'पंगत भोजनालय', billingAddress: { state: 'Maharashtra' } });
  const { id } = await owner.ok.post('/api/subscriptions', { planId: 'per-table', quantity: 10, endTrial: true });
  await owner.ok.put('/api/settings/account', { companyName: 'Corner Foods LLP', gstin: BUYER_GSTIN });

  server.setTime('2026-04-15T12:00:00+05:30');
  await runBilling(server.services);
  const { token } = await client(server.url).ok.post('/api/auth/login', { email: owner.email, password: PASSWORD });
  owner = { ...owner, ...client(server.url, token) };
  await owner.ok.put(`/api/subscriptions/${id}/add-ons/priority-support`, {});
  [addOn, april, march] = await owner.ok.get('/api/billing/history');
  newcomer = await signUp(server.url);
});

async function download(path, { caller = owner, on = TODAY } = {}) {
  server.setTime(on);
  const { status, headers, bytes } = await caller.get(path);
  expect([status, headers.get('content-type')]).toEqual([200, 'application/pdf']);
  const pages = (await readPdf(bytes)).map(({ text }) => text);
  const numbers = pages.flatMap((text) => /Invoice number (\S+)/.exec(text)?.[1] ?? []);
  return { pages, numbers, fileName: /filename="(.+)"/.exec(headers.get('content-disposition'))[1] };
}

test('an invoice prints the buyer and the tax as they were when it was issued', async () => {
  const before = await download(`/api/billing/invoices/${march.id}/download`);
  expect(before.fileName).toBe('Invoice-TEST-2526-000001.pdf');
  // Ten tables at 369, of which 9/118 is each half of the tax.
  for (const part of ['TEST MODE', 'पंगत भोजनालय', 'Maharashtra (27)', 'SGST at 9% ₹281.44 Total (INR) ₹3,690.00']) {
    expect(before.pages[0]).toContain(part);
  }
  const after = await download(`/api/v1/billing/invoices/${april.id}/download`);
  for (const part of ['Corner Foods LLP', `GSTIN ${BUYER_GSTIN}`, 'Karnataka (29)', 'IGST at 18% ₹562.88']) {
    expect(after.pages[0]).toContain(part);
  }
});

test.each([
  ['period=current', () => [april, addOn]],
  ['period=previous', () => [march]],
  ['period=all', () => [march, april, addOn]],
  ['from=2026-03-15&to=2026-04-14', () => [march]],
])('%s gives those invoices in one file, oldest first', async (query, invoices) => {
  expect((await download(`${PERIOD}?${query}`)).numbers).toEqual(invoices().map(({ number }) => number));
});

test('a period that has ended with no renewal is the previous one', async () => {
  const on = '2026-05-15T12:00:00+05:30';
  server.setTime(on);
  const { token } = await client(server.url).ok.post('/api/auth/login', { email: owner.email, password: PASSWORD });
  const caller = client(server.url, token);
  expect((await download(`${PERIOD}?period=previous`, { caller, on })).numbers).toEqual([april.number, addOn.number]);
  expectRefusal(await caller.get(`${PERIOD}?period=current`), 404, 'not_found', 'period');
});

test('a financial year runs from April, and its documents are a statement followed by its invoices', async () => {
  const { pages, numbers, fileName } = await download(TAX);
  expect([fileName, numbers]).toEqual(['Tax-documents-2026-27.pdf', [april.number, addOn.number]]);
  // 3,690 and 1,299, with 562.88 and 198.15 of tax in them.
  expect(pages[0]).toContain('Taxable value ₹4,227.97 IGST ₹761.03 Total (INR, test invoices) ₹4,989.00');
  const earlier = await download(`${TAX}?year=2025`);
  expect(earlier.numbers).toEqual([march.number]);
  expect(earlier.pages[0]).toContain('पंगत भोजनालय');

  const kind = { currency: 'INR', mode: 'test' };
  const halves = ['CGST', 'SGST'].map((name) => ({ name, amount: 281.44 }));
  expect(await owner.ok.get('/api/billing/tax-summary')).toEqual({
    seller: { name: content.company.name, gstin: SELLER_GSTIN },
    buyer: { name: 'Corner Foods LLP', gstin: BUYER_GSTIN },
    years: [
      {
        year: 2026,
        name: '2026-27',
        totals: [{ ...kind, invoices: 2, taxable: 4227.97, taxes: [{ name: 'IGST', amount: 761.03 }], total: 4989 }],
      },
      { year: 2025, name: '2025-26', totals: [{ ...kind, invoices: 1, taxable: 3127.12, taxes: halves, total: 3690 }] },
    ],
  });
});

test("a restaurant with no invoice is told so, and cannot have another's", async () => {
  expect((await download(TAX, { caller: newcomer })).pages).toEqual([
    expect.stringContaining('No invoice has been issued in this financial year.'),
  ]);
  expectRefusal(await newcomer.get(PERIOD), 404, 'not_found', 'period');
  expectRefusal(await newcomer.get(`/api/billing/invoices/${march.id}/download`), 404, 'not_found', 'id');
});

test.each([
  [`${PERIOD}?period=last`, 'period'],
  [`${PERIOD}?from=2026-05-01&to=2026-04-01`, 'to'],
  [`${TAX}?year=2026-27`, 'year'],
])('%s is refused with its cause', async (path, field) => {
  server.setTime(TODAY);
  expectRefusal(await owner.get(path), 400, 'invalid_input', field);
});

test('a restaurant gets 120 downloads in 15 minutes', async ({ onTestFinished }) => {
  server.setTime(TODAY);
  server.services.rateLimits = true;
  onTestFinished(() => {
    server.services.rateLimits = false;
  });
  const billingDocument = newcomer.user.restaurantId;
  await Promise.all(Array.from({ length: 119 }, () => attempt(server.services, { billingDocument })));
  expect((await newcomer.get(TAX)).status).toBe(200);
  expectRefusal(await newcomer.get(TAX), 429, 'rate_limit_exceeded');
  expect((await owner.get(TAX)).status).toBe(200);
});
