import { answerFileJobs } from '../../platform/files/file-jobs.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import type { StockFileJob } from './in-worker.ts';
import { readStockFile } from './reading/read-stock-file.ts';

answerFileJobs(async (job: StockFileJob) =>
  'bytes' in job ? readStockFile(job.kind, job.bytes, job.choices) : writeSheet(job.sheet, job.format),
);
