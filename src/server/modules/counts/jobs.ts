import type { Job } from '../../platform/jobs.ts';

export const COUNT_JOBS: readonly Job[] = [];
