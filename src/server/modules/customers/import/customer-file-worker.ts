import { answerFileJobs } from '../../../platform/files/file-jobs.ts';
import { type CustomerFile, readCustomerFile } from './read-customer-file.ts';
import type { CustomerFileJob } from './routes.ts';

answerFileJobs<CustomerFileJob, CustomerFile>(({ bytes, options }) => readCustomerFile(bytes, options));
