import type { StockFileKind } from '../../../domain/stock-files/fields.ts';
import type { ImportChoices } from '../../../protocol/routes/stock-files.ts';
import { fileJobs } from '../../platform/files/file-jobs.ts';
import type { SheetFormat, SheetToWrite } from '../../platform/files/write-sheet.ts';
import type { StockFile } from './reading/read-stock-file.ts';

type Read = { kind: StockFileKind; bytes: Uint8Array; choices: ImportChoices };
type Write = { sheet: SheetToWrite; format: SheetFormat };
export type StockFileJob = Read | Write;

const run = fileJobs<StockFileJob, StockFile | Uint8Array>('stock-file-worker', import.meta.url);

export const readInWorker = run as (job: Read) => Promise<StockFile>;
export const writeInWorker = run as (job: Write) => Promise<Uint8Array>;
