import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAll, targetIdOf } from '../../../src/domain/order/command.ts';
import { brokenDown, inMakingOrder } from '../../../src/domain/recipes/batches.ts';
import { coster } from '../../../src/domain/recipes/costs.ts';
import { kitchenEvents } from '../../../src/domain/recipes/kitchen-events.ts';
import { likelyTimesPpm } from '../../../src/domain/recipes/portions.ts';
import { stop } from '../../../src/domain/recipes/takings.ts';
import { attempt, evenings, REARRANGING, scripts, seated, total } from './dining-room.ts';

const line = (ingredientId, quantity) => ({ ingredientId, quantity, unit: 'g' });
const batchesOf = (...recipes) =>
  new Map(
    recipes.map(([id, quantity, ...lines]) => [id, { kind: 'batch', id, name: id, lines, yields: { quantity } }]),
  );

test('through any splits, moves and voids, by one till or two apart, what is taken is what is left fired on the bills', () => {
  const steps = scripts([...REARRANGING, 'fire', 'void', 'void', 'settle'], 10);
  const seen = new Set();
  const property = fc.property(evenings, steps, steps, (evening, script, offline) => {
    const here = seated(evening);
    const apart = here.copy('b');
    for (const step of script) attempt(here, step);
    for (const step of offline) attempt(apart, step);
    for (const command of apart.sent) here.receive(command);
    here.run('T0', { type: 'order.cancel', reason: '' });

    const [orders, takings] = [new Map(), []];
    for (const command of here.sent) {
      for (const after of applyAll(orders.get(command.orderId), command, orders.get(targetIdOf(command)))) {
        for (const event of kitchenEvents(command, orders.get(after.id), after)) {
          const { name } = event.line;
          seen.add(`${event.type} by ${command.type}`);
          if (event.type === 'fired')
            takings.push({ ...event, name, at: command.stamp.at, sold: event.units, staff: 0 });
          if (event.type === 'stopped')
            stop(
              takings.filter((one) => one.name === name),
              event,
            );
        }
        orders.set(after.id, after);
      }
    }
    const open = [...orders.values()].filter(({ fulfilment }) => fulfilment !== 'cancelled');
    const fired = open.flatMap(({ lines }) => lines).filter(({ held, share }) => !held && (share?.counts ?? true));
    for (const name of new Set([...takings, ...fired].map((one) => one.name))) {
      const named = (list, field) => total(list, (one) => (one.name === name ? one[field] : 0));
      expect([name, named(takings, 'sold')]).toEqual([name, named(fired, 'quantity')]);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
  expect(seen.size).toBe(4);
});

test('a sub-recipe that two others share is made once, and first', () => {
  const batches = batchesOf(
    ['curry', 1000, line('gravy', 800), line('paste', 100)],
    ['gravy', 400, line('paste', 100), line('tomato', 600)],
    ['paste', 100, line('onion', 300)],
  );
  const { order, depth } = inMakingOrder(batches);
  const { raw, made } = brokenDown(order, new Map([['curry', 500]]));
  expect([depth, ...made]).toEqual([3, ['paste', 150], ['gravy', 400], ['curry', 500]]);
  expect(Object.fromEntries(raw)).toEqual({ tomato: 600, onion: 450 });
  expect(inMakingOrder(batchesOf(['curd', 9, line('curd', 1)]))).toEqual({ cycle: ['curd', 'curd'] });
});

test('pinches that each cost under half a paisa still add up', () => {
  // A gram of each of twenty spices, at 0.4 of a paisa a gram.
  const pinches = new Map(Array.from({ length: 20 }, (_, index) => [`spice ${index}`, 1_000_000]));
  expect(coster(new Map(), () => 400_000)(pinches)).toEqual({ costMinor: 8, unpriced: [] });
});

test.each([
  ['Full', 'Half', 500_000],
  ['30 ml', 'Large 60ml', 2_000_000],
  ['4 pcs', '6 pieces', 1_500_000],
  ['30 ml', 'Half', null],
  ['Small', 'constructor', null],
])('beside %s, the editor offers %s as %s millionths', (base, name, ppm) => {
  expect(likelyTimesPpm(base, name)).toBe(ppm);
});
