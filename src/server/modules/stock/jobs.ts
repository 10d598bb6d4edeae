import { MINUTE_MS } from '../../../domain/durations.ts';
import type { Job } from '../../platform/jobs.ts';
import { warnOfExpiringStock } from './expiry-watch.ts';

export const STOCK_JOBS: readonly Job[] = [
  { name: 'stock expiry', intervalMs: 5 * MINUTE_MS, run: warnOfExpiringStock },
];
