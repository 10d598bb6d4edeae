import { answerFileJobs } from '../../../platform/files/file-jobs.ts';
import { type Additions, additionsOf } from './batches.ts';
import { readSalesFile } from './read-sales-file.ts';
import type { SalesFile, SalesFileJob } from './sales-file.ts';

answerFileJobs<SalesFileJob, SalesFile & Additions>(({ bytes, options, destination, earlier, dryRun }) =>
  readSalesFile(bytes, options, destination, (orders) =>
    additionsOf(orders, { earlier, dryRun, currency: destination.currency }),
  ),
);
