// Installs and builds what is missing, then runs every test that this machine can. Arguments go to Vitest.
import { spawnSync } from 'node:child_process';
import { findChromium, findPostgres } from './programs.js';
import { buildIfNeeded, installIfNeeded, run } from './project.js';

const NEEDS = [
  { project: 'browser', debian: 'chromium', find: findChromium, variable: 'PANGAT_TEST_CHROMIUM' },
  { project: 'postgres', debian: 'postgresql', find: findPostgres, variable: 'PANGAT_TEST_POSTGRES_BIN' },
];

/** As root, or through a sudo that asks for no password. */
function apt(...args) {
  const command = [...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive'];
  return spawnSync(command[0], [...command.slice(1), 'apt-get', '-qq', ...args], { stdio: 'inherit' }).status === 0;
}

const absent = () => NEEDS.filter(({ find }) => !find());

installIfNeeded();
buildIfNeeded();

const wanted = absent().map(({ debian }) => debian);
if (wanted.length > 0 && spawnSync('apt-get', ['--version']).status === 0) {
  console.log(`Installing ${wanted.join(' and ')}.`);
  if (apt('update')) apt('install', '--yes', '--no-install-recommends', ...wanted);
}

const leftOut = absent();
process.on('exit', () => {
  for (const { project, debian, variable } of leftOut) {
    console.error(`The ${project} tests were left out. Install ${debian}, or set ${variable} to where it is.`);
  }
});
if (leftOut.length > 0 && process.env.CI) process.exit(1);

const chosen = leftOut.map(({ project }) => `--project=!${project}`);
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...chosen, ...process.argv.slice(2)]);
