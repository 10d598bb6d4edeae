import type { Job } from '../../platform/jobs.ts';

export const HISTORY_JOBS: readonly Job[] = [];
