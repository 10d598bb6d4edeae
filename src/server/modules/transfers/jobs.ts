import type { Job } from '../../platform/jobs.ts';

export const TRANSFER_JOBS: readonly Job[] = [];
