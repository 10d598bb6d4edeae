import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculateBill } from '../../../src/domain/bill/calculate-bill.ts';
import { creditAmounts } from '../../../src/domain/invoice/credit-note.ts';
import { bills, SEEDED } from './arbitrary.ts';

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const taxesOf = ({ taxGroups }) => taxGroups.flatMap((group) => group.taxes);

// A second working of the published arithmetic, sharing no code or method with the first.

function rounded(top, bottom) {
  const [quotient, rest] = [top / BigInt(bottom), top % BigInt(bottom)];
  return Number(quotient) + (rest * 2n >= BigInt(bottom) ? 1 : 0);
}

function off(amount, discount) {
  if (!discount) return 0;
  if (discount.kind === 'percent') return rounded(BigInt(amount) * BigInt(discount.ratePpm), 1e6);
  return Math.min(amount, discount.amountMinor ?? amount);
}

/** Hands the odd units out one at a time, to whoever is owed most. */
function handOut(amount, weights) {
  const whole = BigInt(total(weights) || 1);
  const given = weights.map((weight) => Number((BigInt(amount) * BigInt(weight)) / whole));
  while (total(given) < amount) {
    const owed = weights.map((weight, index) => BigInt(amount) * BigInt(weight) - BigInt(given[index]) * whole);
    given[owed.findIndex((mine) => owed.every((other) => mine >= other))] += 1;
  }
  return given;
}

function expected({ lines, terms, pricing }) {
  const own = lines
    .map((line) => line.unitPriceMinor * line.quantity)
    .map((gross, index) => gross - off(gross, lines[index].discount));
  const net = handOut(off(total(own), terms.discount), own).map((share, index) => own[index] - share);
  const charge = rounded(BigInt(total(net)) * BigInt(terms.serviceChargePpm), 1e6);
  const bases = {};
  for (const [index, share] of handOut(charge, net).entries()) {
    const { taxClass, taxRatePpm } = lines[index];
    const gst = pricing.regime !== 'single' && taxClass === 'standard';
    if (taxClass === 'exempt' || (gst && pricing.regime === 'composition')) continue;
    const key = `${gst ? 2 : 1} ${taxRatePpm}`;
    bases[key] = (bases[key] ?? 0) + net[index] + share;
  }
  const taxMinor = total(
    Object.entries(bases).map(([key, base]) => {
      const [parts, rate] = key.split(' ').map(Number);
      return parts * rounded(BigInt(base) * BigInt(rate), parts * (pricing.pricesIncludeTax ? 1e6 + rate : 1e6));
    }),
  );
  const exact = total(net) + charge + (pricing.pricesIncludeTax ? 0 : taxMinor);
  const step = pricing.roundingMinor || 1;
  const totalMinor = rounded(BigInt(exact), step) * step;
  return { serviceChargeMinor: charge, taxMinor, totalMinor, roundOffMinor: totalMinor - exact };
}

test('any bill agrees with an independent working', () => {
  fc.assert(
    fc.property(bills, (bill) => {
      expect(calculateBill(bill.lines, bill.terms, bill.pricing)).toMatchObject(expected(bill));
    }),
    SEEDED,
  );
});

test('the printed figures add up, none is negative, and CGST equals SGST', () => {
  fc.assert(
    fc.property(bills, ({ lines, terms, pricing }) => {
      const bill = calculateBill(lines, terms, pricing);
      const added = pricing.pricesIncludeTax ? 0 : total(taxesOf(bill).map((tax) => tax.amountMinor));
      expect(bill.subtotalMinor - bill.discountMinor + bill.serviceChargeMinor + added + bill.roundOffMinor).toBe(
        bill.totalMinor,
      );
      for (const line of bill.lines)
        expect(line.lineDiscountMinor + line.billDiscountMinor).toBeLessThanOrEqual(line.grossMinor);
      for (const { taxableMinor, taxes } of bill.taxGroups) {
        expect(taxableMinor).toBeGreaterThanOrEqual(0);
        expect(new Set(taxes.map((tax) => tax.amountMinor)).size).toBeLessThanOrEqual(1);
      }
    }),
    SEEDED,
  );
});

test('credit notes in any instalments reverse an invoice exactly', () => {
  fc.assert(
    fc.property(bills, fc.array(fc.nat(), { maxLength: 8 }), ({ lines, terms, pricing }, cuts) => {
      const invoice = calculateBill(lines, terms, pricing);
      fc.pre(invoice.totalMinor > 0);
      const notes = [];
      let left = invoice.totalMinor;
      while (left > 0) {
        const amount = notes.length < cuts.length ? 1 + (cuts[notes.length] % left) : left;
        notes.push(creditAmounts(invoice, notes, amount));
        left -= amount;
      }
      for (const note of notes) {
        const taxes = taxesOf(note).map((tax) => tax.amountMinor);
        expect(total(note.taxGroups.map((group) => group.taxableMinor)) + total(taxes) + note.roundOffMinor).toBe(
          note.totalMinor,
        );
        expect(Math.min(0, ...taxes, ...note.taxGroups.map((group) => group.taxableMinor))).toBe(0);
      }
      for (const [index, tax] of taxesOf(invoice).entries()) {
        expect(total(notes.map((note) => taxesOf(note)[index].amountMinor))).toBe(tax.amountMinor);
      }
      expect(total(notes.map((note) => note.roundOffMinor))).toBe(invoice.roundOffMinor);
    }),
    SEEDED,
  );
});
