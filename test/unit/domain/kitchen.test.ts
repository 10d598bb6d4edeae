import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passOf, tokensOf } from '../../../src/domain/kitchen/pass.ts';
import { pack, spreadOf, timesOf } from '../../../src/domain/kitchen/times-taken.ts';
import { allowedMinutes } from '../../../src/domain/kitchen/timing.ts';
import { movedDishes } from '../../../src/domain/order/commands/move-dishes.ts';

const ms = (minute) => Date.parse('2026-06-10T12:00:00Z') + minute * 60_000;
const at = (minute) => new Date(ms(minute)).toISOString();
const ticket = (minute, ...items) => ({ sentAt: at(minute), readyAt: null, items });
const order = (token, tickets, type = 'takeaway') => ({ id: token, token, type, tickets, lines: [] });
const ready = (minute) => ({ state: 'ready', readyAt: at(minute) });
const cooking = (prepMinutes?) => ({ state: 'sent', prepMinutes });

test('a ticket has as long as its slowest dish that is still wanted, and a dish with no target has the usual time', () => {
  expect(allowedMinutes(ticket(0, cooking(5), cooking(8)), 15)).toBe(8);
  expect(allowedMinutes(ticket(0, cooking(5), cooking()), 15)).toBe(15);
  expect(allowedMinutes(ticket(0, cooking(5), { state: 'voided', prepMinutes: 30 }), 15)).toBe(5);
});

test('an order stored before dishes had times stands at the pass from when its ticket was bumped, and is not timed', () => {
  const bumped = { ...ticket(0, { id: 'dal', state: 'ready' }), readyAt: at(9) };
  const stored = order('1', [bumped]);
  expect(passOf([stored])[0].readyMs).toEqual([ms(9)]);
  const [served] = movedDishes(stored, ['dal'], 'served', at(40)).tickets;
  expect(served.items).toEqual([{ id: 'dal', state: 'served' }]);
  expect(timesOf(served, 15)).toEqual({ whole: null, dishes: [] });
});

test('whole orders lead the pass in the order that they became so, and served ones have left it', () => {
  const pass = passOf([
    order('half', [ticket(0, ready(1)), ticket(0, cooking())]),
    order('second', [ticket(1, ready(2), ready(9))]),
    order('first', [ticket(5, ready(8), { state: 'voided' })]),
    order('gone', [ticket(0, { state: 'served' })]),
  ]);
  expect(pass.map((entry) => entry.order.token)).toEqual(['first', 'second', 'half']);
});

test("guests see takeaway numbers only, ready once every station is, and not yesterday's", () => {
  const pass = passOf([
    order('half', [ticket(0, ready(1)), ticket(0, cooking())]),
    { ...order('held', [ticket(1, ready(2))]), lines: [{ held: true, quantity: 1 }] },
    order('earlier', [ticket(0, ready(2))]),
    order('latest', [ticket(0, ready(20))]),
    order('uncollected', [ticket(-10, ready(0))]),
    order('yesterday', [ticket(-1_440, cooking())]),
    order('table', [ticket(0, ready(20))], 'dine_in'),
    order('rider', [ticket(0, cooking())], 'delivery'),
  ]);
  const { preparing, ready: collect } = tokensOf(pass, ms(31));
  expect([preparing, collect].map((list) => list.map(({ number }) => number))).toEqual([
    ['half', 'held'],
    ['latest', 'earlier'],
  ]);
});

test('the median has half on each side, and the 90th percentile is the least time that covers nine in ten', () => {
  const property = fc.property(fc.array(fc.nat(3_600), { minLength: 1, maxLength: 60, size: 'max' }), (times) => {
    const { medianSeconds, p90Seconds } = spreadOf([times.map((seconds) => pack({ seconds, late: false }))]);
    const count = (holds) => times.filter(holds).length;
    expect(2 * count((time) => time <= medianSeconds)).toBeGreaterThanOrEqual(times.length);
    expect(2 * count((time) => time >= medianSeconds)).toBeGreaterThanOrEqual(times.length);
    expect(10 * count((time) => time <= p90Seconds)).toBeGreaterThanOrEqual(9 * times.length);
    expect(10 * count((time) => time < p90Seconds)).toBeLessThan(9 * times.length);
  });
  fc.assert(property, { seed: 7 });
});
