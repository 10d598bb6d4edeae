import type { Job } from '../../platform/jobs.ts';

export const LEAKAGE_JOBS: readonly Job[] = [];
