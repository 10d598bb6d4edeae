import type { Job } from '../../platform/jobs.ts';

export const SALES_FACT_JOBS: readonly Job[] = [];
