import type { Job } from '../../platform/jobs.ts';

export const GUEST_JOBS: readonly Job[] = [];
