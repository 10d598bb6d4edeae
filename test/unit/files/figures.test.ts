import { expect, test } from 'vitest';
import { parseFigure, settleFigure } from '../../../src/server/platform/files/figures.ts';

test.each([
  ['₹1,23,456.50', '123456.5'],
  ['Rs. 120/-', '120'],
  ['Rs.50', '50'],
  ['₹1,250', '1250'],
  ['?120', '120'],
  ['INR 99', '99'],
  ['12,50', '12.5'],
  ['R$ 18,00', '18'],
  ['8,90 €', '8.9'],
  ['1.234,50', '1234.5'],
  ['1 234,50', '1234.5'],
  ["CHF 1'234.50", '1234.5'],
  ['1.234.567', '1234567'],
  ['$.50', '0.5'],
  ['1.295E+01', '12.95'],
  ['5e-1', '0.5'],
  ['1e3', '1000'],
  ['0,500', '0.5'],
  ['５．５', '5.5'],
  ['8.9000000000000004', '8.9'],
  ['19.989999999999998', '19.99'],
])('%s is %s', (text, decimal) => {
  const figure = parseFigure(text);
  expect(figure && settleFigure(figure, undefined, 1)).toBe(decimal);
});

test.each(['200 ml', '1 cup', 'A12', '5%', '1.2.3', '12 50', '100-200', '2026-01-05', ''])(
  '%j is no figure',
  (text) => {
    expect(parseFigure(text)).toBeNull();
  },
);

test.each(['-5', '₹-5', '(5.00)', '−5', '5-'])('%s is negative', (text) => {
  expect(parseFigure(text)?.negative).toBe(true);
});
