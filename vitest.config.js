import { defineConfig } from 'vitest/config';

// Files share a process, so that the server's code is loaded once and not for each of them.
// A larger young heap spares most of the garbage collections.
const usual = { isolate: false, execArgv: ['--min-semi-space-size=32'], testTimeout: 120_000, hookTimeout: 120_000 };
const postgres = { globalSetup: 'test/support/postgres-setup.ts' };
const project = (name, include, more = {}) => ({ test: { name, include, ...usual, ...more } });

export default defineConfig({
  test: {
    // One more than CI has cores, since a test spends part of its time waiting for a timer or the disk.
    maxWorkers: 3,
    globalSetup: 'test/support/workers-setup.ts',
    projects: [
      project('unit', ['test/unit/**/*.test.{ts,tsx}']),
      project('simulation', ['test/simulation/*.test.ts']),
      project('sqlite', ['test/{api,process}/**/*.test.ts']),
      project('postgres', ['test/{api,process,postgres}/**/*.test.ts'], postgres),
      project('browser', ['test/browser/**/*.test.ts'], {
        globalSetup: 'test/browser/shared-server.ts',
        expect: { poll: { timeout: 20_000 } },
      }),
    ],
  },
});
