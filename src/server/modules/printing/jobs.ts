import type { Job } from '../../platform/jobs.ts';

export const PRINTING_JOBS: readonly Job[] = [];
