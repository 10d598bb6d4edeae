import type { Job } from '../../platform/jobs.ts';

export const RESERVATION_JOBS: readonly Job[] = [];
