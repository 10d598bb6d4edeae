import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/process.ts';

const PROGRAM = `
  import { stopWithNpm } from '${new URL('../../scripts/project.js', import.meta.url)}';
  stopWithNpm();
  const giveUp = setTimeout(() => console.error('left running'), 20_000);
  process.on('SIGTERM', () => (console.error('told to stop'), clearTimeout(giveUp)));
  console.log('ready');
`;

test('a signal sent to npm alone stops the program that it started', async ({ onTestFinished }) => {
  const cwd = temporaryFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: 'node program.mjs' } }));
  writeFileSync(join(cwd, 'program.mjs'), PROGRAM);
  const npm = spawn('npm', ['start', '--silent'], { cwd });
  const said = text(npm.stderr);
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  expect(await said).toContain('told to stop');
});
