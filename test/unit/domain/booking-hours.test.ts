import { expect, test } from 'vitest';
import { timeInWords } from '../../../src/domain/outlet/time-in-words.ts';
import { DEFAULT_BOOKING_RULES } from '../../../src/domain/reservation/booking-rules.ts';
import { isWithinHours, seatingTimes } from '../../../src/domain/reservation/hours.ts';

const NEW_YORK = { timeZone: 'America/New_York', dayStartsAt: '04:00' };
const saturdays = (firstSeating, lastSeating) => ({
  ...DEFAULT_BOOKING_RULES,
  hours: [{ days: ['sat'], firstSeating, lastSeating }],
});
const offered = (rules, date) =>
  seatingTimes(rules, date, NEW_YORK)
    .map((atMs) => timeInWords(atMs, NEW_YORK).slice(0, -3))
    .join(' ');

test('an hour that comes twice is offered twice', () => {
  expect(offered(saturdays('01:15', '01:30'), '2026-10-31')).toBe('1:15 1:30 1:45 1:00 1:15 1:30');
});

test('an hour that the clocks skip is not offered, and does not lengthen the night', () => {
  expect(offered(saturdays('01:30', '03:15'), '2027-03-13')).toBe('1:30 1:45 3:00 3:15');
  expect(offered(saturdays('01:30', '02:30'), '2027-03-13')).toBe('1:30 1:45 3:00');
});

test("a sitting that outlasts its business date goes on into the next one's", () => {
  const rules = saturdays('03:30', '04:15');
  expect([offered(rules, '2026-06-13'), offered(rules, '2026-06-14')]).toEqual(['3:30 3:45', '4:00 4:15']);
  const isOpen = (time) => isWithinHours(rules, Date.parse(`2026-06-14T${time}:00-04:00`), NEW_YORK);
  expect(['03:29', '03:30', '04:15', '04:16'].map(isOpen)).toEqual([false, true, true, false]);
});
