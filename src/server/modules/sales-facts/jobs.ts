import type { Job } from '../../platform/jobs.ts';
import { sumSales } from './catch-up.ts';

export const SALES_FACT_JOBS: readonly Job[] = [{ name: 'summing sales', intervalMs: 2_000, run: sumSales }];
