import type { Job } from '../../platform/jobs.ts';

export const MONTH_END_JOBS: readonly Job[] = [];
