import type { Job } from '../../platform/jobs.ts';

export const RECIPE_JOBS: readonly Job[] = [];
