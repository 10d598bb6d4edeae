// Builds the server, the pages and the site's renderer into dist/, or into the folder given as the first argument.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { root, sourceFingerprint } from './project.js';
import { serverBuild } from './server-build.js';

const out = resolve(process.argv[2] ?? join(root, 'dist'));
const fingerprint = sourceFingerprint();
const viteBuild = (build) => vite.build({ configFile: join(root, 'vite.config.js'), logLevel: 'warn', build });

rmSync(join(out, 'fingerprint'), { force: true });
rmSync(join(out, 'server'), { recursive: true, force: true });
await Promise.all([
  esbuild.build(serverBuild(out)),
  viteBuild({ outDir: join(out, 'web') }),
  viteBuild({ outDir: join(out, 'site'), ssr: true }),
]);

const assets = join(out, 'web', 'assets');
for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
  writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name))));
}
writeFileSync(join(out, 'fingerprint'), fingerprint);
