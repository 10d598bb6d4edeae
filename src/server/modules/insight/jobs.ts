import { MINUTE_MS } from '../../../domain/durations.ts';
import type { Job } from '../../platform/jobs.ts';
import { keepKitchenDays } from '../kitchen/keep-days.ts';
import { mailReports } from './mail-reports.ts';

export const INSIGHT_JOBS: readonly Job[] = [
  { name: 'mailing reports', intervalMs: 15_000, run: mailReports },
  { name: 'keeping kitchen times', intervalMs: 15 * MINUTE_MS, run: keepKitchenDays },
];
