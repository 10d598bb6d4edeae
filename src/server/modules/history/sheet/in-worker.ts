import { MINUTE_MS } from '../../../../domain/durations.ts';
import { fileJobs } from '../../../platform/files/file-jobs.ts';
import type { Destination, SalesFile, SalesFileOptions } from './sales-file.ts';

export interface SalesFileJob {
  bytes: Uint8Array;
  options: SalesFileOptions;
  destination: Destination;
}

export const inWorker = fileJobs<SalesFileJob, SalesFile>('sales-file-worker', import.meta.url, 5 * MINUTE_MS);
