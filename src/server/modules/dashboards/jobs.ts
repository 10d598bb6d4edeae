import type { Job } from '../../platform/jobs.ts';

export const DASHBOARD_JOBS: readonly Job[] = [];
