import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeZip } from '../../../src/server/platform/files/write-zip.ts';

const AT = new Date('2026-06-10T08:00:00Z');

test.each([
  ['plain', undefined],
  ['ZIP64', 10],
])('a %s zip gives back what went in', async (_, wideFrom) => {
  const files = [
    { name: 'empty', content: [] },
    { name: 'sales/दाल.csv', content: ['दाल,', '', Buffer.from('roti '.repeat(30_000))] },
  ];
  const pieces = [];
  for await (const piece of writeZip(files, AT, wideFrom)) pieces.push(piece);
  const opened = Object.entries(unzipSync(Buffer.concat(pieces)));
  expect(opened.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])).toEqual([
    ['empty', ''],
    ['sales/दाल.csv', `दाल,${'roti '.repeat(30_000)}`],
  ]);
});

test('it takes a piece only when one is taken from it', async () => {
  let taken = 0;
  function* endless() {
    for (;;) yield String(++taken);
  }
  const zip = writeZip([{ name: 'a', content: endless() }], AT);
  for (let count = 0; count < 4; count++) await zip.next();
  await new Promise(setImmediate);
  expect(taken).toBe(3);
});
