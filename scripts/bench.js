import { buildIfNeeded, installIfNeeded, run } from './project.js';

installIfNeeded();
buildIfNeeded();
run(process.execPath, ['--import', 'tsx', 'bench/sales.ts', ...process.argv.slice(2)]);
