import { expect, test } from 'vitest';
import { comparing } from '../../src/domain/leakage/compare.ts';
import { createRandom } from '../simulation/random.ts';

/** Bills of 1,000, with so many discounts that come to a percentage of them. */
const person = (role, percent, occasions = 40, bills = 400) => ({
  role,
  sums: {
    ...{ 'bills.count': bills, 'bills.amount': bills * 1_000 },
    ...{ 'discount.occasions': occasions, 'discount.amount': bills * 10 * percent },
  },
});
const first = (...people) => comparing('discount', people)(people[0]);
const waiters = [person('waiter', 2), person('waiter', 4)];

test('a person is set against the median of the others in their role, or else of all the other staff', () => {
  expect(first(person('waiter', 9), ...waiters, person('manager', 30))).toEqual({
    rate: 9,
    peers: { among: 'role', count: 2, median: 3 },
    standsOut: true,
  });
  expect(first(person('cashier', 8), ...waiters)).toMatchObject({ peers: { among: 'staff' }, standsOut: false });
  expect(first(person('cashier', 10), ...waiters).standsOut).toBe(true);
  // Neither a channel nor somebody who has hardly started is a peer.
  expect(first(person('waiter', 9), waiters[0], person(null, 1), person('waiter', 0, 0, 19)).peers).toBeNull();
});

test.each([
  ['few occasions', person('waiter', 50, 4), waiters],
  ['few bills', person('waiter', 50, 15, 19), waiters],
  ['a gap that chance could make', person('waiter', 7, 8), waiters],
  ['a rate too small to matter', person('waiter', 1.9), [person('waiter', 0), person('waiter', 0)]],
  ['an owner among staff', person('owner', 50), waiters],
  ['a channel', person(null, 50), waiters],
])('nobody stands out on %s', (_, one, others) => {
  expect(first(one, ...others).standsOut).toBe(false);
});

test('chance alone marks under 1 in 100 people, and five times the usual discounts are found in a busy month', () => {
  const random = createRandom(9);
  function working(bills, chance) {
    const given = Array.from({ length: bills }, () => (random.chance(chance) ? random.between(5, 50) : 0));
    return person('waiter', given.reduce((sum, one) => sum + one) / bills, given.filter(Boolean).length, bills);
  }
  function shareMarked(bills, times) {
    const trials = Array.from({ length: 600 }, () =>
      first(working(bills, 0.08 * times), ...Array.from({ length: 4 }, () => working(bills, 0.08))),
    );
    return trials.filter(({ standsOut }) => standsOut).length / trials.length;
  }
  for (const bills of [25, 100, 400]) expect(shareMarked(bills, 1)).toBeLessThan(0.01);
  expect(shareMarked(400, 5)).toBeGreaterThan(0.95);
});
