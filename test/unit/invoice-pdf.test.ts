import fc from 'fast-check';
import { expect, test } from 'vitest';
import { invoiceSection } from '../../src/server/modules/billing-documents/invoice-section.ts';
import { invoiceSections } from '../../src/server/modules/billing-documents/pdf-route.ts';
import { statementSection } from '../../src/server/modules/billing-documents/statement-section.ts';
import { renderPdf } from '../../src/server/platform/pdf/render.ts';
import { usePdfReader } from '../support/pdf.ts';

const readPdf = usePdfReader();
const A4 = { width: 595.28, height: 841.89 };

const INVOICE = {
  id: 'one',
  number: 'INV/2627/000042',
  mode: 'live',
  issuedAt: '2026-06-10T08:00:00.000Z',
  date: '2026-06-10',
  description: 'Per Table Plan',
  periodStart: '2026-06-09T19:00:00.000Z',
  periodEnd: '2027-06-09T19:00:00.000Z',
  seller: { name: 'Pangat', address: 'Belgaum, Karnataka', email: 'support@example.com', gstin: '29AAPFU0939F1ZR' },
  buyer: { name: 'Corner Cafe', address: '12 Fort Road, Mysuru', email: 'cafe@example.com', gstin: '29AAACC1206D2ZB' },
  currency: 'INR',
  lines: [{ description: 'Per Table Plan, yearly', quantity: 40, amountMinor: 141_600_00 }],
  sac: '997331',
  placeOfSupply: 'Karnataka (29)',
  taxableMinor: 120_000_00,
  taxes: ['CGST', 'SGST'].map((name) => ({ name, ratePpm: 90_000, amountMinor: 10_800_00 })),
  totalMinor: 141_600_00,
  status: 'paid',
  paidAt: '2026-06-10T08:00:00.000Z',
  paidWith: 'Visa ending 4242',
  paymentReference: 'pay_1',
  failure: null,
  nextAttemptAt: null,
};

const IN_DOLLARS = { currency: 'USD', sac: null, placeOfSupply: null, taxes: [], taxableMinor: INVOICE.totalMinor };

const render = (...sections) => renderPdf({ title: 'Test', author: 'Pangat', createdAtMs: 0, sections });
const print = async (changes = {}) => readPdf(await render(invoiceSection({ ...INVOICE, ...changes })));
const billedTo = (name, address = '') => ({ buyer: { ...INVOICE.buyer, name, address } });

function expectWithinMargins(pages) {
  for (const { str, transform, width } of pages.flatMap(({ items }) => items).filter(({ str }) => str.trim())) {
    const [x, y] = transform.slice(4);
    expect([str, x > 36, x + width < A4.width - 36, y > 30, y < A4.height - 36]).toEqual([str, true, true, true, true]);
  }
}

test('a tax invoice has every particular that GST asks for, in rupees grouped the Indian way', async () => {
  const [page, ...more] = await print();
  expect(more).toEqual([]);
  for (const particular of [
    'Tax Invoice',
    'Pangat Belgaum, Karnataka support@example.com GSTIN 29AAPFU0939F1ZR',
    'Corner Cafe 12 Fort Road, Mysuru cafe@example.com GSTIN 29AAACC1206D2ZB',
    'Invoice number INV/2627/000042',
    'Date of issue 10 Jun 2026',
    'Billing period 10 Jun 2026 to 10 Jun 2027',
    'Place of supply Karnataka (29)',
    'Per Table Plan, yearly 997331 40 ₹1,41,600.00',
    'Taxable value ₹1,20,000.00 CGST at 9% ₹10,800.00 SGST at 9% ₹10,800.00 Total (INR) ₹1,41,600.00',
    'Paid on 10 Jun 2026 with Visa ending 4242',
    'Tax payable on reverse charge: No',
    'For Pangat Authorised signatory',
  ]) {
    expect(page.text).toContain(particular);
  }
  expect(page.text).not.toMatch(/TEST|VOID/);
});

test('an invoice with no GST is not called a tax invoice, and one that is owed or void says so', async () => {
  const [owed] = await print({ ...IN_DOLLARS, status: 'unpaid', paidAt: null });
  expect(owed.text).toContain('Unpaid: $141,600.00 is due');
  expect(owed.text).not.toMatch(/Tax Invoice|SAC|Taxable/);
  const [voided] = await print({ status: 'void', paidAt: null });
  expect(voided.text).toContain('VOID: this invoice was cancelled');
  expect(voided.text).not.toContain('is due');
});

test.each([
  ['Devanagari', 'कृष्ण भोजनालय'],
  ['Kannada', 'ಕೃಷ್ಣ ಉಪಾಹಾರ'],
  ['Tamil', 'கோவை உணவகம்'],
  ['Telugu', 'లక్ష్మీ భోజనశాల'],
  ['Malayalam', 'കൊച്ചി ഹോട്ടൽ'],
  ['Bengali', 'মিষ্টান্ন ভাণ্ডার'],
  ['Gujarati', 'દ્વારકા ભોજનાલય'],
  ['Gurmukhi', 'ਪੰਜਾਬੀ ਢਾਬਾ'],
  ['Oriya', 'ଜଗନ୍ନାଥ ଭୋଜନାଳୟ'],
])('a name in %s is drawn in that font, beside Latin letters with accents', async (script, name) => {
  const bytes = await render(invoiceSection({ ...INVOICE, ...billedTo(`Śrī Kṛṣṇa ${name} & Co.`) }));
  const [{ text }] = await readPdf(bytes);
  expect(bytes.includes(`NotoSans${script}`)).toBe(true);
  expect(text).toContain('Śrī Kṛṣṇa');
  // Shaping moves the vowel signs about, but loses no letter.
  for (const letter of name.match(/\p{L}/gu)) expect(text).toContain(letter);
});

test('Devanagari is shaped: the short i is drawn before its consonant, and a conjunct is one narrow sign', async () => {
  const drawn = async (name) => (await print(billedTo(name)))[0].items.find(({ str }) => /[\u0900-\u097f]/.test(str));
  expect((await drawn('कि')).str).toBe('िक');
  expect((await drawn('क्ष')).width).toBeLessThan(0.7 * (await drawn('कष')).width);
});

test('many lines run over pages, each with its headings, its number and the test mark', async () => {
  const lines = Array.from({ length: 70 }, (_, index) => ({
    description: `Line ${index} ${'that goes on and on '.repeat(index % 5)}ends.`,
    quantity: 1,
    amountMinor: 100,
  }));
  const pages = await print({ lines, mode: 'test' });
  expect(pages.length).toBeGreaterThan(2);
  for (const [index, { text }] of pages.entries()) {
    expect(text).toContain(`TEST MODE Page ${index + 1} of ${pages.length}`);
    expect(text.includes('Description SAC Quantity')).toBe(text.includes('Line '));
  }
  const all = pages.map(({ text }) => text).join(' ');
  for (const { description } of lines) expect(all).toContain(description);
  expectWithinMargins(pages);
});

test('a name with no spaces and an address taller than a page wrap, and lose nothing', async () => {
  const pages = await print(billedTo('W'.repeat(200), 'Q'.repeat(2_400)));
  const all = pages.map(({ text }) => text).join('');
  expect([all.match(/W/g).length, all.match(/Q(?!uantity)/g).length]).toEqual([200, 2_400]);
  expect(all).toContain('Total (INR)');
  expectWithinMargins(pages);
});

test('whatever is typed as a name, the invoice prints', async () => {
  const from = (min, max) => fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  const inOneScript = fc.integer({ min: 0, max: 8 }).chain((block) => {
    const start = 0x900 + block * 0x80;
    const joining = fc.constantFrom(String.fromCodePoint(start + 0x4d), '\u200c', '\u200d', '\u0301', '\u25cc');
    return fc.string({ unit: fc.oneof({ weight: 3, arbitrary: from(start, start + 0x7f) }, joining), maxLength: 8 });
  });
  const words = fc.sample(fc.oneof({ weight: 5, arbitrary: inOneScript }, fc.string({ unit: 'grapheme' })), {
    seed: 46,
    numRuns: 600,
  });
  const pages = await print(billedTo(') Tj \\ <b>مطعم 🍛', words.join(' ')));
  expect(pages.map(({ text }) => text).join('')).toContain(') Tj \\ <b>\ufffd\ufffd\ufffd\ufffd \ufffd');
  expect(pages.at(-1).text).toContain('Authorised signatory');
});

test('a statement never adds two currencies, a test invoice or a void one to the tax', async () => {
  const invoices = [{}, {}, { status: 'void' }, { mode: 'test' }, IN_DOLLARS].map((one) => ({ ...INVOICE, ...one }));
  const [{ text }] = await readPdf(
    await render(statementSection({ ...INVOICE, year: 2026, madeAt: '2026-07-01', invoices })),
  );
  expect(text).toContain('Period 1 Apr 2026 to 31 Mar 2027');
  expect(text).toContain('Taxable value ₹2,40,000.00 CGST ₹21,600.00 SGST ₹21,600.00 Total (INR) ₹2,83,200.00');
  expect(text).toContain('Total (INR, test invoices) ₹1,41,600.00');
  expect(text).toContain('Total (USD) $141,600.00');
});

test('a file holds 300 invoices and no more', () => {
  expect(invoiceSections(Array(300).fill(INVOICE))).toHaveLength(300);
  expect(() => invoiceSections(Array(301).fill(INVOICE))).toThrow('at most 300 invoices, and this would have 301');
});
