import type { Job } from '../../platform/jobs.ts';

export const CHAIN_JOBS: readonly Job[] = [];
