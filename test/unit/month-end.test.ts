import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculateBill } from '../../src/domain/bill/calculate-bill.ts';
import { totalsOfRecord } from '../../src/domain/books/posting.ts';
import { mergeTotals } from '../../src/domain/books/totals.ts';
import { creditAmounts } from '../../src/domain/invoice/credit-note.ts';
import type { Invoice } from '../../src/domain/invoice/invoice.ts';
import { TAX_CLASSES } from '../../src/domain/menu/menu.ts';
import { sumBy } from '../../src/domain/money/arithmetic.ts';
import { fixedAccount } from '../../src/domain/month-end/accounts.ts';
import { type DocumentRecord, documentOf } from '../../src/domain/month-end/document.ts';
import { rangesOf } from '../../src/domain/month-end/numbers.ts';
import { periodOf } from '../../src/domain/month-end/period.ts';
import { nothingSorted, sortDocument } from '../../src/domain/month-end/sort-documents.ts';
import { tallyMasters, tallyVouchers } from '../../src/domain/month-end/tally.ts';
import { cashVouchers, purchaseVouchers, salesVouchers, takingsVouchers } from '../../src/domain/month-end/vouchers.ts';
import { TAX_REGIMES } from '../../src/domain/tax/components.ts';
import { csv } from '../../src/server/modules/month-end/archive.ts';

const DAY = { date: '2026-06-10', code: '01A' };
const issued = { calendarDate: DAY.date, localTime: '13:00', businessDate: DAY.date };

const line = fc.record({
  quantity: fc.integer({ min: 1, max: 9 }),
  unitPriceMinor: fc.nat(99_999),
  taxClass: fc.constantFrom(...TAX_CLASSES),
  taxRatePpm: fc.constantFrom(0, 50_000, 88_750, 180_000),
});
const sale = fc.record({
  lines: fc.array(line, { minLength: 1, maxLength: 4 }),
  regime: fc.constantFrom(...TAX_REGIMES),
  pricesIncludeTax: fc.boolean(),
  roundingMinor: fc.constantFrom(0, 100),
  serviceChargePpm: fc.constantFrom(0, 100_000),
  discountMinor: fc.nat(5_000),
  method: fc.constantFrom('cash', 'card', 'platform', 'prepaid'),
  tipMinor: fc.nat(500),
  refundPercent: fc.constantFrom(0, 33, 100),
  buyer: fc.constantFrom(undefined, { name: 'Sample', gstin: '29ABCDE1234F1ZW' }),
});

function recordsOf({ method, tipMinor, buyer, serviceChargePpm, ...given }, index) {
  const mark = method === 'platform' && { platformPaysTax: true };
  const origin = mark ? { channel: 'swiggy', ...mark } : undefined;
  const pricing = { ...given, gstin: null, taxName: 'Tax', ...mark } as never;
  const lines = given.lines.map((one) => ({ ...one, name: 'Dish', discount: null }));
  const totals = calculateBill(
    lines,
    { discount: { kind: 'amount', amountMinor: given.discountMinor, reason: '' }, serviceChargePpm },
    pricing,
  );
  const number = `T01A/2627/${String(index + 1).padStart(6, '0')}`;
  const invoice = { number, issued, currency: 'INR', pricing, lines, totals, buyer, origin };
  const amountMinor = Math.floor((totals.totalMinor * given.refundPercent) / 100);
  const creditNote = {
    ...creditAmounts(totals, [], amountMinor),
    number: number.replace('T', 'C'),
    issued,
    origin,
    invoiceDate: DAY.date,
  };
  return [
    { kind: 'invoice', invoice },
    { kind: 'payment', payment: { method, amountMinor: totals.totalMinor, tipMinor } },
    { kind: 'credit_note', creditNote, invoice },
    { kind: 'refund', method, refund: { amountMinor } },
  ].map((record) => ({ ...record, currency: 'INR', businessDate: DAY.date }));
}

const imbalances = (vouchers) => vouchers.map(({ lines }) => sumBy(lines, ([, minor]) => minor)).filter(Boolean);

test('every voucher balances, paid bills leave nothing owing, and taxes and round-off are those of the day', () => {
  const property = fc.property(fc.array(sale, { maxLength: 8 }), (sales) => {
    const records = sales.flatMap(recordsOf) as (DocumentRecord & { invoice: Invoice })[];
    const totals = mergeTotals(records.flatMap(totalsOfRecord));
    const sorted = nothingSorted();
    for (const record of records.filter(({ invoice }) => invoice)) {
      sortDocument(
        sorted,
        documentOf(record, () => record.invoice),
        periodOf('2026-06', 'month'),
        null,
      );
    }
    const consumers = sorted.consumers.get(DAY.date) ?? { supplies: [], totalMinor: 0 };
    const vouchers = [...salesVouchers(DAY, consumers, sorted.apart), ...takingsVouchers(DAY, totals)];
    const lines = vouchers.flatMap((voucher) => voucher.lines);
    const posted = (prefix) => sumBy(lines, ([{ key }, minor]) => (key.startsWith(prefix) ? minor : 0));
    const day = (dimension, key?) =>
      sumBy(totals, (one) => (one.dimension === dimension && one.key === (key ?? one.key) ? one.amountMinor : 0));

    expect(imbalances(vouchers)).toEqual([]);
    expect([posted('bills'), posted('company:')]).toEqual([0, 0]);
    expect(posted('tax:')).toBe(day('credited_tax') - day('tax'));
    expect(posted('round_off')).toBe(day('adjustment', 'credited_round_off') - day('adjustment', 'round_off'));
    expect(new Set(vouchers.map(({ number }) => number)).size).toBe(vouchers.length);
  });
  fc.assert(property, { seed: 38, numRuns: 100 });
});

test('petty cash and each kind of purchase go to the right sides', () => {
  const supplier = { id: 's', name: 'Mill', gstin: null };
  const nothing = {
    supplier,
    isReversal: false,
    reference: '',
    method: null,
    purchasesMinor: 0,
    claimedTaxMinor: 0,
    owedMinor: 0,
    paidMinor: 0,
  };
  const vouchers = [
    ...cashVouchers(
      DAY,
      (['expense', 'paid_in', 'no_sale'] as const).map((kind) => ({ kind, amountMinor: 7, reason: 'Ice' })),
    ),
    ...purchaseVouchers(DAY, [
      { ...nothing, kind: 'opening', owedMinor: 9 },
      { ...nothing, kind: 'return', purchasesMinor: -100, claimedTaxMinor: -5, owedMinor: -105 },
      { ...nothing, kind: 'delivery', supplier: null, method: 'cash', purchasesMinor: 40, paidMinor: 40 },
      { ...nothing, kind: 'bill' },
    ]),
  ];
  expect(
    vouchers.map(({ type, lines }) => `${type}: ${lines.map(([{ key }, minor]) => `${key} ${minor}`).join(', ')}`),
  ).toEqual([
    'Payment: petty 7, cash -7',
    'Receipt: moved -7, cash 7',
    'Journal: supplier:s -9, opening 9',
    'Debit Note: supplier:s 105, purchases -100, input_tax -5',
    'Purchase: buying_cash -40, purchases 40',
  ]);
});

test('Tally gets debits as deemed positive and below zero, and text as text', () => {
  const [voucher] = cashVouchers(DAY, [{ kind: 'expense', amountMinor: 1250, reason: '</A> "द" 😀\u0001\ud800' }]);
  const xml = [...tallyVouchers([voucher])].join('');
  expect(xml).toContain('<DATE>20260610</DATE>');
  expect(xml).toContain('Petty expense: &lt;/A&gt; &quot;&#2342;&quot; &#128512;  <');
  expect(xml).toContain('Petty expenses</LEDGERNAME><ISDEEMEDPOSITIVE>Yes</ISDEEMEDPOSITIVE><AMOUNT>-12.50<');
  const alike = [fixedAccount('cash'), { ...fixedAccount('petty'), name: 'CASH' }];
  expect([...tallyMasters(alike)].join('').match(/<LEDGER .*?>/g)).toEqual(['<LEDGER NAME="Cash" ACTION="Create">']);
});

test('a gap is missing only if the books lack it', () => {
  const run = (first, last, before) => ({ prefix: 'T01A/2627', first, last, before });
  expect(rangesOf([run(20, 21, 19), run(5, 9, 3), run(12, 14, 9)])).toMatchObject([
    {
      first: 4,
      last: 14,
      gaps: [
        { first: 4, last: 4 },
        { first: 10, last: 11 },
      ],
    },
    { first: 20, last: 21, gaps: [] },
  ]);
});

test('a period ends with its month or quarter', () => {
  expect(periodOf('2028-02', 'month')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
  expect(periodOf('2026-12', 'quarter')).toEqual({ from: '2026-10-01', to: '2026-12-31' });
});

test('a long sheet is written in pieces, with one heading', async () => {
  const numbers = Array.from({ length: 1_001 }, (_, index) => index);
  let text = '';
  for await (const piece of csv(
    ['N'],
    numbers.map((number) => [number]),
    'program',
  ))
    text += piece;
  expect(text).toBe(`${['N', ...numbers].join('\r\n')}\r\n`);
});
