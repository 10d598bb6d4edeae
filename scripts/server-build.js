import { join } from 'node:path';
import { root } from './project.js';

/**
 * Packages are bundled, because finding and reading their files one by one was a third of the server's start. These cannot
 * be: they are native, read files from beside their own code, or are absent from an installed server.
 */
const LEFT_OUTSIDE = [
  '@fastify/swagger-ui',
  '@napi-rs/canvas',
  '@node-rs/argon2',
  'better-sqlite3',
  'pdfkit',
  'pg-native',
  'pino',
  'tsx',
];

/** Packages in CommonJS ask for Node's own modules with `require`. */
const DEFINE_REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** Workers and the default site content sit beside main.js, which finds them there by name. */
export function serverBuild(out) {
  return {
    absWorkingDir: root,
    entryPoints: {
      main: 'src/cli/main.ts',
      'customer-file-worker': 'src/server/modules/customers/import/customer-file-worker.ts',
      'menu-file-worker': 'src/server/modules/menu/import/menu-file-worker.ts',
      'payout-file-worker': 'src/server/modules/payouts/sheet/payout-file-worker.ts',
      'pdf-worker': 'src/server/platform/pdf/pdf-worker.ts',
      'sales-file-worker': 'src/server/modules/history/sheet/sales-file-worker.ts',
      'slip-worker': 'src/server/platform/printing/slip-worker.ts',
      'stock-file-worker': 'src/server/modules/stock-files/stock-file-worker.ts',
      'sqlite-report-worker': 'src/server/platform/database/sqlite-report-worker.ts',
      site: 'content/site.yaml',
    },
    loader: { '.yaml': 'copy' },
    outdir: join(out, 'server'),
    bundle: true,
    splitting: true,
    external: LEFT_OUTSIDE,
    banner: { js: DEFINE_REQUIRE },
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
    sourcesContent: false,
  };
}
