import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { serverBuild } from '../../scripts/server-build.js';

/** Bundles the server's threads from today's source. Through tsx, each would take a second or two to start. */
export default async function setup() {
  // Inside the project, so that they find the packages that are not bundled.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'workers-'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const options = serverBuild(folder);
  const workers = Object.entries(options.entryPoints).filter(([name]) => name.endsWith('-worker'));
  await build({ ...options, entryPoints: Object.fromEntries(workers), sourcemap: false });
  process.env.PANGAT_TEST_WORKERS = options.outdir;
  return () => rmSync(folder, { recursive: true, force: true });
}
