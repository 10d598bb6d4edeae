import { join } from 'node:path';
import { root } from './project.js';

/** Workers and the default site content sit beside main.js, which finds them there by name. */
export function serverBuild(out) {
  return {
    absWorkingDir: root,
    entryPoints: {
      main: 'src/cli/main.ts',
      'menu-file-worker': 'src/server/modules/menu/import/menu-file-worker.ts',
      'pdf-worker': 'src/server/platform/pdf/pdf-worker.ts',
      'slip-worker': 'src/server/platform/printing/slip-worker.ts',
      'sqlite-report-worker': 'src/server/platform/database/sqlite-report-worker.ts',
      site: 'content/site.yaml',
    },
    loader: { '.yaml': 'copy' },
    outdir: join(out, 'server'),
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
  };
}
