import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildInvoice, printedBill } from '../../../src/domain/invoice/build-invoice.ts';
import { buildCreditNote } from '../../../src/domain/invoice/credit-note.ts';
import { apply } from '../../../src/domain/order/command.ts';
import { stampAt } from '../../../src/domain/outlet/business-date.ts';
import { newOutletSettings, pricingOf } from '../../../src/domain/outlet/outlet.ts';
import { billSlip, creditNoteSlip } from '../../../src/domain/printing/bill-slips.ts';
import { encodeSlip } from '../../../src/domain/printing/encode-slip.ts';
import { noticeSlip, ticketSlip } from '../../../src/domain/printing/kitchen-slips.ts';
import { noticesBetween } from '../../../src/domain/printing/notices.ts';
import { DRAWER_SLIP, say } from '../../../src/domain/printing/slip.ts';
import { testSlip } from '../../../src/domain/printing/test-slip.ts';
import { decodeEscPos, isInked, realRasteriser, widthOf } from '../../support/escpos.ts';
import { SEEDED } from './arbitrary.ts';

const DOTS = { '58mm': 384, '80mm': 576 };
const settings = {
  ...newOutletSettings('Test Kitchen'),
  address: '12 Market Road\nPune 411001',
  gstin: '27AAPFU0939F1ZV',
  fssai: '11521998000123',
  roundingMinor: 100,
};
const stamp = stampAt(Date.parse('2026-06-10T14:30:00Z'), settings);
const issuer = { settings, stamp, staffName: 'Cashier' };
const numbering = { series: '001', counters: {} };
const sender = { sent: stamp, sentBy: 'Captain' };
const rasterise = realRasteriser();

function line(id, name, rupees, quantity, { station = 'Tandoor', secondName, ...more } = {}) {
  const dishes = [{ name, secondName, station, perUnit: 1 }];
  const sold = { unitPriceMinor: rupees * 100, quantity, taxClass: 'food', taxRatePpm: 50_000, discount: null };
  return { id, name, portionName: '', options: [], note: '', dishes, ...sold, ...more };
}

function run(order, body, id = `round${order?.tickets.length}`) {
  return apply(order, { ...body, id, billId: 'bill', orderId: 'order', staffId: 'staff', approvedBy: null, stamp });
}

function orderOf(lines, outlet = settings) {
  const opened = run(undefined, {
    type: 'order.open',
    orderType: 'dine_in',
    token: 'A1',
    table: { id: 'seven', name: '7' },
    currency: 'INR',
    pricing: pricingOf(outlet),
    serviceChargePpm: 0,
  });
  return run(opened, { type: 'order.send_round', lines });
}

const dinner = orderOf([
  line('paneer', 'Paneer Tikka', 260, 2, { secondName: 'पनीर टिक्का', note: 'Jain, no onion' }),
  line('naan', 'Butter Naan with garlic and coriander', 45, 3, { options: [{ name: 'Extra butter' }] }),
  line('lager', 'Lager', 300, 1, { station: 'Bar', taxClass: 'alcohol', taxRatePpm: 100_000 }),
]);
const invoice = buildInvoice(dinner, dinner.bills[0], issuer, numbering);
const cash = (amountMinor, tenderedMinor) => ({ method: 'cash', amountMinor, tipMinor: 0, tenderedMinor });

/** Also gives the lines that had to be drawn. Fails if anything would run off the roll. */
function print(slip, paper = '80mm', draw = rasterise) {
  const drawn = [];
  const noting = (one, width) => {
    drawn.push([one.text, one.value].filter(Boolean).join(' '));
    return draw(one, width);
  };
  const printed = decodeEscPos(encodeSlip(slip, { paper, cut: true, kick: false }, noting));
  expect(Math.max(...printed.blocks.map(widthOf))).toBeLessThanOrEqual(DOTS[paper]);
  return { ...printed, drawn };
}

describe.each(['58mm', '80mm'])('on %s', (paper) => {
  // Food 655.00 at 5% is 16.38 twice, lager 300.00 at 10% is 30.00: 1,017.76, which rounds to 1,018.
  test('a tax invoice has what the law asks for, and only its total is drawn', () => {
    const slip = billSlip({ bill: invoice, payments: [cash(101_800, 110_000)], upiId: 'counter@bank' });
    const { text, drawn, qrs, cuts } = print(slip, paper);
    for (const part of [
      '12 Market Road Pune 411001 GSTIN 27AAPFU0939F1ZV FSSAI No. 11521998000123',
      'TAX INVOICE Number T001/2627/000001 Date 10 Jun 2026, 20:00 Order Dine-in - Table 7',
      'Place of supply Maharashtra (27) Reverse charge No',
      paper === '58mm' ? 'Paneer Tikka 2 x 260.00 520.00' : 'Paneer Tikka 2 260.00 520.00',
      'Subtotal 955.00 CGST 2.5% 16.38 SGST 2.5% 16.38 VAT 10% 30.00 Round-off 0.24',
      'Paid by cash 1,018.00 Tendered 1,100.00 Change 82.00',
      'Taxable value, SAC 996331 655.00',
      'For Test Kitchen Authorised signatory',
    ]) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain('DUPLICATE');
    expect({ drawn, qrs, cuts }).toEqual({ drawn: ['Total ₹1,018.00'], qrs: [], cuts: 1 });
  });

  test('a part-paid bill asks by UPI for exactly what is left', () => {
    const bill = printedBill(dinner, dinner.bills[0], issuer);
    const { text, qrs } = print(billSlip({ bill, payments: [cash(50_000, 50_000)], upiId: 'counter@bank' }), paper);
    expect(text).toContain('This is not an invoice');
    expect(qrs).toEqual(['upi://pay?pa=counter%40bank&pn=Test%20Kitchen&am=518.00&cu=INR&tn=Order%20A1']);
  });

  test('a ticket has its station’s dishes, with quantities and notes at twice the size', () => {
    const { text, drawn, blocks } = print(ticketSlip({ order: dinner, ticket: dinner.tickets[0], ...sender }), paper);
    expect(text).toMatch(/^TANDOOR Table 7 Token A1 Round 1 Captain .* 2 Paneer Tikka Jain, no onion .* Extra butter$/);
    expect(text).not.toContain('Lager');
    expect(drawn).toEqual(['पनीर टिक्का']);
    for (const words of ['2 Paneer', 'Jain']) {
      const { letters } = blocks.find((block) => block.text?.includes(words));
      expect(letters.every(({ width, height }) => width === 2 && height === 2)).toBe(true);
    }
  });

  test('the test page reaches both edges', () => {
    const { blocks } = print(testSlip({ printerName: 'Counter', stamp }), paper);
    expect(widthOf(blocks.find(({ text }) => /Left edge.*Right edge/.test(text)))).toBe(DOTS[paper]);
  });
});

test('a reprint, a bill of supply and a credit note each say what they are', () => {
  expect(print(billSlip({ bill: invoice, payments: [], upiId: null, duplicate: true })).text).toContain('DUPLICATE');

  const small = orderOf([line('dosa', 'Dosa', 120, 1)], { ...settings, gstScheme: 'composition' });
  const bill = buildInvoice(small, small.bills[0], issuer, numbering);
  const supply = print(billSlip({ bill, payments: [], upiId: null })).text;
  expect(supply).toContain('BILL OF SUPPLY Composition taxable person, not eligible to collect tax on supplies');
  expect(supply).not.toContain('CGST');

  const note = buildCreditNote({ invoice, earlier: [], amountMinor: 101_800, reason: 'Cold' }, issuer, numbering);
  const { text, drawn } = print(creditNoteSlip({ note, invoice }));
  expect(text).toMatch(/CREDIT NOTE .*For invoice T001\/2627\/000001 .*Reason: Cold .*CGST 2.5% 16.38/);
  expect(drawn).toEqual(['Credited ₹1,018.00']);
});

test('a second round prints only what it added', () => {
  const order = run(dinner, { type: 'order.add_quantity', lineId: 'naan', quantity: 4 });
  const { text } = print(ticketSlip({ order, ticket: order.tickets.at(-1), ...sender }));
  expect(text).toMatch(/Round 2 .* 4 Butter Naan/);
  expect(text).not.toContain('Paneer');
});

test('a void goes to the station that was cooking it, and a move to each that is still cooking', () => {
  const texts = (before, order) =>
    noticesBetween(before, order).map((notice) => print(noticeSlip({ order, notice, ...sender })).text);
  const voided = run(dinner, { type: 'order.void_line', lineId: 'paneer', quantity: 1, reason: '' });
  expect(texts(dinner, voided)).toEqual([expect.stringMatching(/^VOID TANDOOR Table 7 .* 1 Paneer Tikka/)]);

  const served = run(dinner, { type: 'kitchen.move', itemIds: [dinner.tickets[1].items[0].id], to: 'ready' });
  const moved = run(served, { type: 'order.change_details', details: { table: { id: 'twelve', name: '12' } } });
  expect(texts(served, moved)).toEqual([expect.stringMatching(/^TABLE MOVED TANDOOR .* From Table 7 To Table 12$/)]);
  expect(texts(dinner, served)).toEqual([]);
});

test('opening the drawer uses no paper', () => {
  const bytes = encodeSlip(DRAWER_SLIP, { paper: '80mm', cut: true, kick: true }, rasterise);
  expect(decodeEscPos(bytes).blocks).toEqual([{ kind: 'kick', pin: 0 }]);
});

test('Hindi and Kannada are shaped, and a conjunct is narrower than its letters apart', () => {
  function inkWidth(text) {
    const [image] = print({ title: '', lines: say(text, { size: 'large' }) }).images;
    const rows = Array.from({ length: image.height }, (_, y) => y);
    return Array.from({ length: image.width }).findLastIndex((_, x) => rows.some((y) => isInked(image, x, y)));
  }
  // Unshaped, or as boxes for missing letters, the three characters would be wider than the two.
  expect(inkWidth('क्ष')).toBeLessThan(inkWidth('कष') * 0.75);
  expect(inkWidth('ಕ್ಕ')).toBeLessThan(inkWidth('ಕಕ') * 0.85);
});

test('nothing that people type can cut the paper, open the drawer or run off the roll', () => {
  const pieces = ['\x1bp\x002ú', '\x1dV\x00', '\x1b@', '\x10\x14\x01', '\n', '\t', '\x7f', '\x9b', '\u202e', '\ud800'];
  const typed = fc
    .array(
      fc.oneof(
        fc.constantFrom(...pieces, ' ', '\u00a0', '₹', 'ಕ್ಕ', '…', 'W'.repeat(50)),
        fc.string({ unit: 'binary-ascii' }),
        fc.string({ unit: 'binary', maxLength: 1 }),
      ),
      { maxLength: 4 },
    )
    .map((parts) => parts.join(''));
  const blank = () => [{ width: 8, height: 8, data: new Uint8ClampedArray(256) }];

  const property = fc.property(fc.constantFrom('58mm', '80mm'), typed, typed, typed, (paper, name, note, other) => {
    const options = [{ name: other }];
    const order = orderOf([line('dish', name, 10, 1, { note, options, station: other, secondName: note })]);
    const seller = { ...settings, name: other, address: note, receiptFooter: name };
    const bill = printedBill({ ...order, customerName: name }, order.bills[0], { ...issuer, settings: seller });
    for (const slip of [
      ticketSlip({ order, ticket: order.tickets[0], sent: stamp, sentBy: name }),
      billSlip({
        bill: { ...bill, seller: { ...bill.seller, name: other.toWellFormed() } },
        payments: [],
        upiId: 'a@b',
      }),
    ]) {
      const { cuts, kicks, blocks } = print(slip, paper, blank);
      expect([cuts, kicks, blocks.findLast(({ text }) => text !== '').kind]).toEqual([1, 0, 'cut']);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('dots that happen to spell the real-time command for the drawer are changed by one dot', () => {
  const bits = [0x10, 0x14, 0x01, 0x00, 0x01, 0x10, 0x80, 0x00].flatMap((byte) => [
    ...byte.toString(2).padStart(8, '0'),
  ]);
  const data = Uint8ClampedArray.from(bits.flatMap((bit) => (bit === '1' ? [0, 0, 0, 255] : [255, 255, 255, 255])));
  const { images } = print({ title: '', lines: say('₹') }, '58mm', () => [{ width: 8, height: 8, data }]);
  expect([...images[0].bits]).toEqual([0x18, 0x14, 0x01, 0x00, 0x01, 0x10, 0x80, 0x00]);
});
