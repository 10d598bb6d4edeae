import { answerFileJobs } from '../../../platform/files/file-jobs.ts';
import { readSalesFile } from './read-sales-file.ts';
import type { SalesFile, SalesFileJob } from './sales-file.ts';

answerFileJobs<SalesFileJob, SalesFile>(({ bytes, options, destination }) =>
  readSalesFile(bytes, options, destination),
);
