import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backTest, score } from '../../bench/back-test.ts';
import { generated, KINDS, maven, pizza } from '../../bench/forecast-series.ts';
import { dishRate } from '../../src/domain/forecast/dishes.ts';
import { forecast } from '../../src/domain/forecast/forecast.ts';
import { lessOnHand } from '../../src/domain/forecast/prep.ts';
import { peopleByHour, staffingHint } from '../../src/domain/forecast/staffing.ts';
import { addDays } from '../../src/domain/outlet/business-date.ts';
import { dataIsAbsent, SKIP_NOTE } from '../support/shared-data.ts';

const on = (day) => addDays('2026-01-05', day);
const WEEK = [40, 50, 50, 60, 80, 120, 100];

/** From a Monday, with no noise. */
function sales(days, demand = (_day) => 1) {
  return Array.from({ length: days }, (_, day) => {
    const orders = Math.round(WEEK[day % 7] * demand(day));
    return { date: on(day), orders, totalMinor: orders * 100_00 };
  });
}

const week = (sold, day, marks = []) => forecast(sold, marks, { from: on(day), days: 7 }).days;
const mark = (day, fields) => ({ from: on(day), to: on(day), kind: 'holiday', changePercent: null, ...fields });

function expectNear(days, orders, within = 0.03) {
  for (const [place, day] of days.entries()) {
    expect(Math.abs(day.orders - orders[place]), day.date).toBeLessThanOrEqual(within * orders[place]);
    expect(Math.abs(day.totalMinor / 100_00 - orders[place]), day.date).toBeLessThanOrEqual(within * orders[place]);
  }
}

test('it follows weekdays, growth and a step, and not a freak day', () => {
  expectNear(week(sales(56), 56), WEEK);
  const growing = sales(91, (day) => 1.005 ** day);
  expectNear(
    week(growing, 84),
    growing.slice(84).map(({ orders }) => orders),
  );
  const stepped = sales(70, (day) => (day >= 63 ? 1.5 : 1));
  expectNear(
    week(stepped, 70),
    WEEK.map((orders) => 1.5 * orders),
  );
  const freak = sales(56, (day) => (day === 55 ? 6 : 1));
  expectNear(week(freak, 56), WEEK);
});

test('a gap is not a lack of demand, but a weekly closing day is, until it ends', () => {
  const gap = sales(70, (day) => (day >= 45 && day < 68 ? 0 : 1));
  expectNear(week(gap, 70), WEEK);
  const shutFrom = (first, last) => sales(98, (day) => (day % 7 === 1 && day >= first && day <= last ? 0 : 1));
  expectNear(week(shutFrom(0, 98), 98), WEEK.with(1, 0));
  const isShut = (first, last) => week(shutFrom(first, last), 98)[1].closed;
  expect([isShut(91, 98), isShut(77, 98), isShut(0, 90), isShut(0, 83)]).toEqual([false, true, true, false]);
});

test("a holiday's effect is given, or learnt from its name or more warily from others", () => {
  const sold = sales(70, (day) => (day === 30 ? 2 : 1));
  const marks = [
    mark(30, { name: 'Mela 2025' }),
    mark(70, { name: 'mela' }),
    mark(71, { name: 'Match' }),
    mark(72, { name: 'Fast', changePercent: -50 }),
    mark(73, { name: 'Painting', kind: 'closed' }),
  ];
  const days = week(sold, 70, marks);
  expectNear(days, [80, 50 * 2 ** 0.25, 25, 0, 80, 120, 100]);
  expect(days.slice(0, 3).map((day) => day.mark.basis)).toEqual(['same_name', 'other_holidays', 'given']);
  expect(week(sold, 70, marks.slice(1))[0].mark).toMatchObject({ basis: 'none', factor: 1 });
});

test('it says when history is absent, short or old, and owns up to a change that it did not foresee', () => {
  const stateOf = (days, from) => forecast(sales(days), [], { from: on(from), days: 1 }).history.state;
  expect([stateOf(0, 0), stateOf(27, 27), stateOf(28, 28), stateOf(28, 60)].join()).toBe('none,short,enough,stale');
  const doubled = sales(28, (day) => (day >= 21 ? 2 : 1));
  const { accuracy } = forecast(doubled, [], { from: on(28), days: 1 });
  expect([accuracy.error, accuracy.lastWeekError]).toEqual([expect.closeTo(1 / 3, 1), expect.closeTo(1 / 3)]);
});

test('any history gives finite figures within their range, and nothing from the first day on counts', () => {
  const day = fc.record({ orders: fc.nat(5_000), totalMinor: fc.integer({ min: -100, max: 1e11 }) });
  const property = fc.property(
    fc.array(day, { maxLength: 60, size: 'max' }),
    fc.nat(70),
    fc.nat(9),
    (all, from, gap) => {
      const sold = all.map((one, place) => ({ ...one, date: on(place * (gap || 1)) }));
      const marks = [mark(0, { name: 'Fair', to: on(gap) }), mark(from + 10, { name: 'Fair' })];
      const made = forecast(sold, marks, { from: on(from), days: 14 });
      for (const { totalMinor, totalRange } of made.days) {
        const { low, high } = totalRange;
        expect(low >= 0 && low <= totalMinor && totalMinor <= high && Number.isSafeInteger(Math.round(high))).toBe(
          true,
        );
      }
      const before = sold.filter(({ date }) => date < on(from));
      expect(forecast(before, marks, { from: on(from), days: 14 })).toEqual(made);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});

test('on a restaurant that grows, steps, closes and has freak orders it beats both baselines', () => {
  const { model, lastWeek, median16, coverage } = score(backTest(generated(KINDS['all at once'], 101), { every: 15 }));
  expect(model).toBeLessThan(0.85 * Math.min(lastWeek, median16));
  expect(Math.abs(coverage - 0.8)).toBeLessThan(0.1);
});

test.skipIf(dataIsAbsent)(`on the public histories its error is 15% below last week's${SKIP_NOTE}`, () => {
  for (const days of [pizza(), maven()]) {
    const { model, lastWeek } = score(backTest(days, { every: 7 }));
    expect(model).toBeLessThan(0.85 * lastWeek);
  }
});

test('a dish keeps its weekday, starts at its first sale, ends when it stops selling and ignores one party', () => {
  const days = sales(56);
  const rate = (units) => dishRate(days, new Map(days.map(({ date, orders }, day) => [date, units(day, orders)])));
  const sundays = rate((day, orders) => (day % 7 === 6 ? orders / 2 : 0));
  expect([sundays.on(on(56)), sundays.on(on(62))]).toEqual([0, 0.5]);
  expect(rate((day, orders) => (day >= 52 ? orders / 10 : 0)).on(on(56))).toBeCloseTo(0.1);
  expect(rate((day, orders) => (day === 49 ? 300 : orders / 10)).on(on(56))).toBeCloseTo(0.1);
  expect(rate((day) => (day < 20 ? 5 : 0))).toBeNull();
});

test('a batch on hand spares all that would have gone into it', () => {
  const batch = (id, ingredientId, quantity) => [
    id,
    { id, lines: [{ ingredientId, quantity }], yields: { quantity: 10 } },
  ];
  const batches = new Map([batch('gravy', 'paste', 5), batch('paste', 'onion', 20)]);
  const scratch = { raw: new Map([['onion', 100]]), made: new Map(Object.entries({ paste: 50, gravy: 100 })) };
  const { make, raw } = lessOnHand(batches, scratch, (id) => ({ gravy: 40, paste: 10 })[id]);
  expect(make.map(({ recipe, needed, quantity }) => [recipe.id, needed, quantity])).toEqual([
    ['paste', 30, 20],
    ['gravy', 100, 60],
  ]);
  expect([...raw]).toEqual([['onion', 40]]);
  expect(lessOnHand(batches, scratch, () => 100).raw.size).toBe(0);
});

test('a shift runs past midnight, and an hour is short or spare only by whole people', () => {
  const people = peopleByHour([{ startTime: '22:30', endTime: '01:00' }]);
  expect([21, 22, 23, 0, 1].map((hour) => people[hour])).toEqual([0, 0.5, 1, 1, 0]);
  const hints = [2, 3, 4, 5].map((count) => staffingHint({ hour: 20, orders: 30, people: count }, 10).hint);
  expect(hints).toEqual(['short', null, null, 'spare']);
});
