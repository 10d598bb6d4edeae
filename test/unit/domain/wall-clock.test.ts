import { expect, test } from 'vitest';
import { instantsAt, spanOfDay } from '../../../src/domain/reservation/wall-clock.ts';

const rules = (timeZone) => ({ timeZone, dayStartsAt: '04:00' });

test.each([
  ['an evening', 'Asia/Kolkata', '2026-06-12', '19:30', ['2026-06-12T19:30+05:30']],
  ['the small hours', 'Asia/Kolkata', '2026-12-31', '00:30', ['2027-01-01T00:30+05:30']],
  ['a time that the clocks skip', 'Europe/London', '2027-03-27', '01:30', []],
  ['a time that comes twice', 'Europe/London', '2026-10-24', '01:30', ['2026-10-25T00:30Z', '2026-10-25T01:30Z']],
])('%s of a business date', (_, zone, date, time, instants) => {
  expect(instantsAt(date, time, rules(zone))).toEqual(instants.map((instant) => Date.parse(instant)));
});

test.each([
  ['2026-10-24', 25],
  ['2026-10-25', 24],
  ['2027-03-27', 23],
])("London's business date %s lasts %i hours", (date, hours) => {
  const { startsAtMs, endsAtMs } = spanOfDay(date, rules('Europe/London'));
  expect(endsAtMs - startsAtMs).toBe(hours * 3_600_000);
});
