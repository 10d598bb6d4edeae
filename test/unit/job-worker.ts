import { threadId } from 'node:worker_threads';
import { answerJobs } from '../../src/server/platform/worker.ts';

answerJobs(async (job) => {
  const hoard = [];
  if (job === 'throw') throw new Error('Broken');
  if (job === 'exit') process.exit(3);
  while (job === 'spin');
  while (job === 'hoard') hoard.push(Array(100_000).fill(job));
  return threadId;
});
