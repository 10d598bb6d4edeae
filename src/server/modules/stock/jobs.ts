import type { Job } from '../../platform/jobs.ts';

export const STOCK_JOBS: readonly Job[] = [];
