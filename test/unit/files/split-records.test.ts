import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDelimited } from '../../../src/server/platform/files/read-delimited.ts';
import { splitRecords } from '../../../src/server/platform/files/split-records.ts';

function outcome(read) {
  try {
    return read();
  } catch ({ message }) {
    return message;
  }
}

test('the quick reader agrees with the lenient one, which reads when only the first rows are asked for', () => {
  const piece = fc.constantFrom(...'a|é|,|;|\t| |\u00a0|\n|\r|\r\n|"|""|"a,\nb"|,"c""d",|\'=1'.split('|'));
  const property = fc.property(fc.constantFrom(',', ';', '\t'), fc.array(piece, { maxLength: 14 }), (sep, pieces) => {
    const text = `sep=${sep}\n${pieces.join('')}`;
    expect(outcome(() => readDelimited(text, 100))).toEqual(outcome(() => readDelimited(text, 100, 100)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('it takes quoted cells itself, and gives up at a stray quote', () => {
  const seen = [];
  const split = (text) => splitRecords(text, ',', { cells: 9, length: 99 }, (...given) => seen.push(given));
  expect(split('"a\n""b""",\r\n\nc')).toBe(true);
  expect(seen).toEqual([
    [['a\n"b"', ''], 1],
    [['c'], 3],
  ]);
  expect(['a"b', '"a"b', '"a'].map(split)).toEqual([false, false, false]);
});
