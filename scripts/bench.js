// Runs the benchmark that the first argument names, or `sales`. Further arguments go to it.
import { buildIfNeeded, installIfNeeded, run } from './project.js';

const BENCHMARKS = ['sales', 'screens', 'till', 'insight', 'dashboard', 'forecast', 'export'];

const args = process.argv.slice(2);
const name = args[0] && !args[0].startsWith('-') ? args.shift() : 'sales';
if (!BENCHMARKS.includes(name)) {
  console.error(`There is no benchmark called ${name}. Choose one of ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

installIfNeeded();
buildIfNeeded();
run(process.execPath, ['--import', 'tsx', `bench/${name}.ts`, ...args]);
