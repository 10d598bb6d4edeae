import { rmSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openSqlite } from '../../src/server/platform/database/sqlite.ts';
import { temporaryFolder } from '../support/process.ts';

let folder = '';
let engine = null;
const values = async (access = 'read') =>
  (await engine[access]('', (execute) => execute('select n from numbers order by n'))).map(({ n }) => n);
const insert = (n, then = async () => undefined) =>
  engine.write('', (execute) => execute('insert into numbers values (?)', [n]).then(() => then(execute)));

beforeEach(async () => {
  folder = temporaryFolder();
  engine = openSqlite(folder);
  await engine.alter((execute) => execute('create table numbers (n)'));
});
afterEach(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

test('a reopened database still syncs every commit to disk', async () => {
  await engine.close();
  engine = openSqlite(folder);
  const pragmas = await engine.write('', async (execute) => [
    await execute('pragma synchronous'),
    await execute('pragma journal_mode'),
  ]);
  expect(pragmas.flat()).toEqual([{ synchronous: 2 }, { journal_mode: 'wal' }]);
});

test('a write that fails takes nothing of its group with it', async () => {
  const outcomes = await Promise.allSettled([
    insert(1),
    insert(2, () => Promise.reject(new Error('refused'))),
    insert(3),
  ]);
  expect([outcomes.map(({ status }) => status), await values()]).toEqual([
    ['fulfilled', 'rejected', 'fulfilled'],
    [1, 3],
  ]);
});

test('when the disk is full, no write of the group is reported as saved', async () => {
  await engine.write('', (execute) => execute('pragma max_page_count = 20'));
  const outcomes = await Promise.allSettled([insert(1), insert('x'.repeat(1_000_000)), insert(3)]);
  const saved = [1, 'large', 3].filter((_, index) => outcomes[index].status === 'fulfilled');
  expect(saved).not.toContain('large');
  expect(await values()).toEqual(saved);
  await insert(4);
  expect(await values()).toEqual([...saved, 4]);
});

test('a reader does not see a write before its commit', async () => {
  expect(await insert(1, () => values())).toEqual([]);
});

test('a report sees one state while sales go on', async () => {
  const seen = await engine.report('', async (execute) => {
    const before = await execute('select n from numbers');
    await insert(1);
    return [before, await execute('select n from numbers')];
  });
  expect([seen, await values('report')]).toEqual([[[], []], [1]]);
});
