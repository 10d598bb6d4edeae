import { expect, test } from 'vitest';
import { monthStart } from '../../src/domain/insight/cells.ts';
import { stretchesOf } from '../../src/domain/insight/periods.ts';
import { addDays } from '../../src/domain/outlet/business-date.ts';

test('the stretches of a range count each of its dates once, and no other', () => {
  const dates = Array.from({ length: 125 }, (_, index) => addDays('2023-11-29', index));
  const ends = ['0000-01-01', ...dates.filter((date) => /(0[12]|15|2[89]|3.)$/.test(date)), '9999-12-31'];
  for (const [index, from] of ends.entries()) {
    for (const to of ends.slice(index)) {
      const stretches = stretchesOf(from, to);
      const counted = dates.flatMap((date) =>
        stretches.flatMap((stretch) => {
          const period = stretch.span === 'day' ? date : monthStart(date);
          return period >= stretch.from && period <= stretch.to ? date : [];
        }),
      );
      expect(counted.join(), `${from} to ${to}`).toBe(dates.filter((date) => date >= from && date <= to).join());
    }
  }
});
