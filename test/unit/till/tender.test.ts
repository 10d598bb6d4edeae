import { expect, test } from 'vitest';
import { quickNotes, readTender } from '../../../src/web/features/till/pay/tender.ts';

const due = { dueMinor: 21_500, balanceMinor: 43_000, currency: 'INR' };
const read = (method, amount, tip = '') => readTender({ method, amount, tip }, due);

test.each([
  ['nothing typed is exactly the share and the tip', '', '10', [21_500, 1_000, 22_500]],
  ['cash above the share is change, never the next guest’s share', '500', '', [21_500, 0, 50_000]],
  ['too little is a part payment, after the tip', '100.50', '20', [8_050, 2_000, 10_050]],
])('in cash, %s', (_, amount, tip, [amountMinor, tipMinor, tenderedMinor]) => {
  expect(read('cash', amount, tip).tender).toEqual({ method: 'cash', amountMinor, tipMinor, tenderedMinor });
});

test.each([
  ['cash', '0', '', 'amount'],
  ['cash', '-5', '', 'amount'],
  ['cash', '1.005', '', 'amount'],
  ['cash', '100000000', '', 'amount'],
  ['cash', '20', '20', 'amount'],
  ['card', '430.01', '', 'amount'],
  ['card', '', '1e3', 'tip'],
])('%s of "%s" with a tip of "%s" is refused, naming the %s', (method, amount, tip, field) => {
  expect(read(method, amount, tip).fault.field).toBe(field);
});

test('quick notes are all above what is owed', () => {
  expect(quickNotes(21_500, 'INR')).toEqual([25_000, 30_000, 50_000, 100_000]);
  expect(quickNotes(2_000, 'USD')).toEqual([2_500, 3_000, 4_000, 5_000]);
});
