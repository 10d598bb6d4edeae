// Finds the outside programs that tests and benchmarks use.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The headless shell comes first: it is the same browser without its windows, and runs the tests a third faster. */
export function findChromium() {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.PANGAT_TEST_CHROMIUM ??
    onPath(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']) ??
    (existsSync(mac) ? mac : undefined)
  );
}

/** The folder that holds initdb and postgres. Debian keeps it off the PATH. */
export function findPostgres() {
  if (process.env.PANGAT_TEST_POSTGRES_BIN) return process.env.PANGAT_TEST_POSTGRES_BIN;
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const initdb =
    versions.map((version) => join(debian, version, 'bin', 'initdb')).find((path) => existsSync(path)) ??
    onPath(['initdb']);
  return initdb && dirname(initdb);
}
