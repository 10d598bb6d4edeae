import type { Job } from '../../platform/jobs.ts';

export const FORECAST_JOBS: readonly Job[] = [];
