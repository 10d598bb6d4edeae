import { FileError } from '../../../platform/files/file-error.ts';
import { answerJobs } from '../../../platform/worker.ts';
import type { MenuFileJob, MenuFileOutcome } from './in-worker.ts';
import { readMenuFile } from './read-menu-file.ts';
import { writeMenuFile } from './write-menu-file.ts';

async function outcomeOf(job: MenuFileJob): Promise<MenuFileOutcome> {
  try {
    return {
      result: await ('bytes' in job ? readMenuFile(job.bytes, job.options) : writeMenuFile(job.items, job.format)),
    };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { status, field, code, message } = error;
    return { refusal: { status, field, code, message } };
  }
}

answerJobs(outcomeOf);
