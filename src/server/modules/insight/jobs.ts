import type { Job } from '../../platform/jobs.ts';

export const INSIGHT_JOBS: readonly Job[] = [];
