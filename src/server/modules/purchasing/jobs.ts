import type { Job } from '../../platform/jobs.ts';

export const PURCHASING_JOBS: readonly Job[] = [];
