import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBatches } from '../../../src/domain/stock/batches.ts';
import { batchesBetween, differenceMinorOf, shareOf } from '../../../src/domain/transfers/differences.ts';
import { OPEN_STATES, stepsOpenTo, TRANSFER_STATES } from '../../../src/domain/transfers/transfer-state.ts';

test('a transfer has a next step for as long as it is open, and none after', () => {
  const movable = TRANSFER_STATES.filter(
    (state) => [...stepsOpenTo('sender', state), ...stepsOpenTo('receiver', state)].length > 0,
  );
  expect(movable).toEqual(OPEN_STATES);
});

test('what came and what fell short add up to what was sent, in money and in every batch', () => {
  const quantity = fc.integer({ min: 1, max: 1e12 });
  const property = fc.property(
    fc.array(quantity, { maxLength: 4 }),
    quantity,
    fc.nat(1e9),
    fc.nat(1000),
    (dated, undated, costMinor, thousandths) => {
      const batches = dated.map((held, at) => ({ code: '', expiresOn: `2026-06-1${at}`, quantity: held }));
      const sent = dated.reduce((all, held) => all + held, undated);
      const received = Math.floor((sent * thousandths) / 1000);
      const line = { ingredientId: 'a', unit: 'g', sent, received, costMinor, batches };
      const cameMinor = shareOf(line, costMinor, received);
      expect(Math.abs(cameMinor - costMinor * (received / sent))).toBeLessThanOrEqual(0.501);
      expect(cameMinor - differenceMinorOf(line)).toBe(costMinor);
      expect(changeBatches(batchesBetween(line, 0, received), batchesBetween(line, received, sent))).toEqual(batches);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 200 });
});
