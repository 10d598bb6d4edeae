import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeTerms, followUse } from '../../../src/domain/billing/change.ts';
import { chooseTerms } from '../../../src/domain/billing/choose-terms.ts';
import { draftInvoice } from '../../../src/domain/billing/draft-invoice.ts';
import { invoiceNumber, invoiceSeries } from '../../../src/domain/billing/invoice.ts';
import { end, endPeriod, isOver } from '../../../src/domain/billing/lifecycle.ts';
import { billingDate, periodAt } from '../../../src/domain/billing/period.ts';
import { prorate } from '../../../src/domain/billing/proration.ts';
import { newTrial } from '../../../src/domain/billing/subscription.ts';
import { taxWithin } from '../../../src/domain/billing/tax.ts';
import { SEEDED } from './arbitrary.ts';

const DAY_MS = 86_400_000;
const FEW = { ...SEEDED, numRuns: 100 };
const START_MS = Date.parse('2027-01-31T09:00:00+05:30');
const sum = (items, key = 'amountMinor') => items.reduce((total, item) => total + item[key], 0);

/** From the price list, in rupees for a whole period. */
function listPrice({ planId, cycle, quantity, addOns }) {
  const unit = { 'per-table': { monthly: 369, yearly: 3540 }, 'per-outlet': { monthly: 2799, yearly: 26_868 } };
  return quantity * unit[planId][cycle] + (addOns['priority-support'] ? 1299 * (cycle === 'yearly' ? 12 : 1) : 0);
}

const rupeePlans = fc.constantFrom('per-table', 'per-outlet');
const terms = fc.record({
  planId: rupeePlans,
  cycle: fc.constant('monthly'),
  quantity: fc.integer({ min: 1, max: 500 }),
  addOns: fc.constantFrom({}, { 'priority-support': 1 }),
});
const days = fc
  .integer({ min: 28, max: 31 })
  .chain((of) => fc.record({ of: fc.constant(of), left: fc.integer({ min: 1, max: of }) }));
const offers = fc.oneof(
  fc.record({ percentPpm: fc.integer({ min: 1, max: 100 }).map((percent) => percent * 10_000) }),
  fc.record({ amountMinor: fc.integer({ min: 1, max: 999_999 }), currency: fc.constant('INR') }),
);
const discounts = fc.option(fc.record({ code: fc.constant('CODE'), offer: offers, months: fc.constant(1) }));

describe('proration', () => {
  test('a change costs the difference in price for the days left, to within rounding', () => {
    fc.assert(
      fc.property(terms, terms, days, (from, to, part) => {
        const lines = prorate(from, to, null, part);
        const exactMinor = (100 * (listPrice(to) - listPrice(from)) * part.left) / part.of;
        expect(Math.abs(sum(lines) - exactMinor)).toBeLessThanOrEqual(lines.length / 2);
        expect(lines.every(({ amountMinor }) => Number.isSafeInteger(amountMinor))).toBe(true);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('any round of changes on one day that ends where it began costs nothing', () => {
    fc.assert(
      fc.property(fc.array(terms, { minLength: 1, maxLength: 5 }), discounts, days, (round, discount, part) => {
        const lines = round.flatMap((from, index) => prorate(from, round[(index + 1) % round.length], discount, part));
        expect(sum(lines)).toBe(0);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('unused time is never worth more than was paid, nor less than nothing', () => {
    fc.assert(
      fc.property(terms, discounts, days, (bought, discount, part) => {
        const paid = sum(prorate(null, bought, discount, { left: part.of, of: part.of }));
        const credited = 0 - sum(prorate(bought, null, discount, part));
        expect(credited).toBeGreaterThanOrEqual(0);
        expect(credited).toBeLessThanOrEqual(paid);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});

test('over any life, what is invoiced less the credit left is the price of each day as it was used', () => {
  const events = fc.record({
    wait: fc.nat(45),
    tables: fc.nat(40),
    choice: fc.option(
      fc.record({
        planId: rupeePlans,
        cycle: fc.constantFrom('monthly', 'monthly', 'yearly'),
        addOns: fc.constantFrom([], [{ id: 'priority-support', quantity: 1 }]),
      }),
    ),
  });
  fc.assert(
    fc.property(fc.array(events, { maxLength: 10 }), (life) => {
      const situation = { nowMs: START_MS, use: { tables: 3, staff: 0, outlets: 1 }, debts: [], canPayIn: ['INR'] };
      let subscription = newTrial('id', 'per-table', 30, situation.use, START_MS);
      const invoices = [];
      const take = (step) => {
        subscription = step.subscription;
        invoices.push(...step.drafts);
      };
      const choose = (choice) =>
        take(changeTerms(subscription, chooseTerms(subscription.terms, choice, situation.use), choice, situation));
      choose({ endTrial: true });

      let usedMinor = 0;
      for (const { wait, tables, choice } of life) {
        for (let day = 0; day < wait; day++) {
          const { startMs, endMs } = subscription.period;
          usedMinor += (100 * listPrice(subscription.terms)) / ((endMs - startMs) / DAY_MS);
          situation.nowMs += DAY_MS;
          if (isOver(subscription, situation.nowMs)) take(endPeriod(subscription, situation));
        }
        situation.use = { ...situation.use, tables };
        subscription = followUse(subscription, situation.use, situation.nowMs);
        if (choice) choose(choice);
      }
      take(end(subscription, 'cancelled', situation.nowMs, []));

      const lines = invoices.flatMap((invoice) => invoice.lines);
      const waivedMinor = -sum(lines.filter(({ description }) => description.includes('waived')));
      const netMinor = sum(invoices, 'totalMinor') + waivedMinor - subscription.creditMinor.INR;
      expect(Math.abs(netMinor - usedMinor)).toBeLessThanOrEqual(lines.length);
      expect(invoices.filter(({ totalMinor }) => totalMinor !== 0 && totalMinor < 100)).toEqual([]);
    }),
    FEW,
  );
});

test('however an owner switches, cancels and restarts, a promo gives no more than its offer and never becomes credit', () => {
  const events = fc.record({
    hours: fc.oneof(fc.nat(30), fc.nat(24 * 45)),
    cancels: fc.boolean(),
    choice: fc.record({
      planId: rupeePlans,
      cycle: fc.constantFrom('monthly', 'yearly'),
      quantity: fc.integer({ min: 2, max: 40 }),
    }),
  });
  const offers = fc.constantFrom({ percentPpm: 1_000_000 }, { amountMinor: 500_00, currency: 'INR' });
  fc.assert(
    fc.property(offers, fc.integer({ min: 1, max: 14 }), fc.array(events, { maxLength: 10 }), (offer, months, life) => {
      const situation = { nowMs: START_MS, use: { tables: 1, staff: 0, outlets: 1 }, debts: [], canPayIn: ['INR'] };
      let subscription = newTrial('id', 'per-table', 30, situation.use, START_MS);
      subscription.promo = { code: 'OFFER', offer, monthsLeft: months };
      const lines = [];
      const take = (step) => {
        subscription = step.subscription;
        lines.push(...step.drafts.flatMap((draft) => draft.lines));
        expect(subscription.creditMinor.INR).toBeLessThanOrEqual(sum(lines) + lines.length);
      };
      for (const { hours, cancels, choice } of life) {
        const terms = chooseTerms(subscription.terms, choice, situation.use);
        take(changeTerms(subscription, terms, { ...choice, endTrial: true }, situation));
        situation.nowMs += hours * 3_600_000;
        if (isOver(subscription, situation.nowMs)) take(endPeriod(subscription, situation));
        if (cancels) take(end(subscription, 'cancelled', situation.nowMs, []));
      }
      const offMinor = -sum(lines.filter(({ description }) => description.startsWith('Promo')));
      if (offer.amountMinor) expect(offMinor).toBeLessThanOrEqual(months * offer.amountMinor + lines.length);
    }),
    FEW,
  );
});

test('less than a gateway will charge is waived', () => {
  const subscription = newTrial('id', 'starter', 30, { tables: 0, staff: 0, outlets: 1 }, START_MS);
  const totalFor = (amountMinor) =>
    draftInvoice(subscription, '', [{ description: '', quantity: 1, amountMinor }], []).drafts[0].totalMinor;
  expect([totalFor(49), totalFor(50)]).toEqual([0, 50]);
});

test("a period holds its instant, starts on the anchor's day or its month's last, and meets the next", () => {
  const inIndia = (ms) => new Date(ms + 5.5 * 3_600_000);
  fc.assert(
    fc.property(
      fc.nat(4 * 365 * 24),
      fc.nat(5 * 365 * 24),
      fc.constantFrom('monthly', 'yearly'),
      (anchorHours, laterHours, cycle) => {
        const anchorMs = START_MS + anchorHours * 3_600_000;
        const atMs = anchorMs + laterHours * 3_600_000;
        const { startMs, endMs } = periodAt(anchorMs, cycle, atMs);
        const start = inIndia(startMs);
        const lastDay = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + 1, 0)).getUTCDate();
        expect([startMs <= atMs, atMs < endMs]).toEqual([true, true]);
        expect(start.getUTCDate()).toBe(Math.min(inIndia(anchorMs).getUTCDate(), lastDay));
        expect(periodAt(anchorMs, cycle, endMs).startMs).toBe(endMs);
      },
    ),
    FEW,
  );
});

test('a financial year turns at midnight in India, and no number passes 16 characters', () => {
  const seriesAt = (instant) => invoiceSeries('live', billingDate(Date.parse(instant)));
  expect([seriesAt('2027-03-31T18:29:59Z'), seriesAt('2027-03-31T18:30:00Z')]).toEqual(['INV/2627', 'INV/2728']);
  const last = (mode) => invoiceNumber(invoiceSeries(mode, '2026-06-10'), 999_999);
  expect(['live', 'test', 'demo'].map((mode) => last(mode).length)).toEqual([15, 16, 16]);
  expect(() => invoiceNumber('TEST/2627', 1_000_000)).toThrow('full');
});

describe('GST', () => {
  const KARNATAKA = '29AAAAA0000A1ZY';
  const buyer = (fields) => ({ gstin: null, street: '', city: '', state: '', country: 'India', ...fields });

  test.each([
    [{}, 'Karnataka (29)', ['CGST', 'SGST']],
    [{ state: ' karnataka ' }, 'Karnataka (29)', ['CGST', 'SGST']],
    [{ state: 'TamilNadu' }, 'Tamil Nadu (33)', ['IGST']],
    [{ state: 'MH' }, 'Maharashtra (27)', ['IGST']],
    [{ state: 'Jammu & Kashmir' }, 'Jammu and Kashmir (01)', ['IGST']],
    [{ state: 'Andhra Pradesh' }, 'Andhra Pradesh (37)', ['IGST']],
    [{ state: 'Orissa' }, 'Odisha (21)', ['IGST']],
    [{ state: 'Daman & Diu' }, 'Dadra and Nagar Haveli and Daman and Diu (26)', ['IGST']],
    [{ street: 'Beach Road, Panaji, Goa - 403001', country: 'भारत' }, 'Goa (30)', ['IGST']],
    [{ street: 'GA-12, Delhi Road' }, 'Karnataka (29)', ['CGST', 'SGST']],
    [{ country: '日本' }, 'Outside India (96)', ['IGST']],
    [{ state: 'Ladakh' }, 'Ladakh (38)', ['IGST']],
    [{ state: 'Karnataka', gstin: '27AAPFU0939F1ZV' }, 'Maharashtra (27)', ['IGST']],
    [{ state: 'GA', country: 'United States' }, 'Outside India (96)', ['IGST']],
  ])('a buyer with %j is supplied in %s', (fields, place, names) => {
    const { placeOfSupply, taxes } = taxWithin(118_00, 'INR', KARNATAKA, buyer(fields));
    expect([placeOfSupply, taxes.map(({ name }) => name), sum(taxes)]).toEqual([place, names, 18_00]);
  });

  test('a seller in a union territory charges UTGST at home', () => {
    expect(taxWithin(118_00, 'INR', '04AAAAA0000A1ZA', buyer({})).taxes.map(({ name }) => name)).toEqual([
      'CGST',
      'UTGST',
    ]);
  });

  test('dollars, and a seller with no GSTIN, carry none', () => {
    const none = { sac: null, placeOfSupply: null, taxableMinor: 99_00, taxes: [] };
    expect([taxWithin(99_00, 'USD', KARNATAKA, buyer({})), taxWithin(99_00, 'INR', null, buyer({}))]).toEqual([
      none,
      none,
    ]);
  });

  test('the taxable value and the taxes make up exactly the price shown', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.nat(200), fc.nat(9_999_999_999)),
        fc.constantFrom('Karnataka', 'Goa'),
        (totalMinor, state) => {
          const { taxableMinor, taxes } = taxWithin(totalMinor, 'INR', KARNATAKA, buyer({ state }));
          expect(taxableMinor + sum(taxes)).toBe(totalMinor);
          expect(Math.abs(taxableMinor - totalMinor / 1.18)).toBeLessThanOrEqual(1);
        },
      ),
      { ...SEEDED, numRuns: 500 },
    );
  });
});
