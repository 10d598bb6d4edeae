#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/server/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('Pangat is not built yet. Run `npm start` or `npm run build` first.');
  process.exit(1);
}
await import(main.href);
