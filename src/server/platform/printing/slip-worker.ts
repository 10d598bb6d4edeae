import { answerJobs } from '../worker.ts';
import { encodeOnServer } from './encode.ts';
import type { Encoded, SlipJob } from './in-thread.ts';

// A slip that cannot be drawn is an answer, so that the next one does not wait for a new thread to load its fonts.
answerJobs<SlipJob, Encoded>(async ({ slip, options }) => {
  try {
    return encodeOnServer(slip, options);
  } catch (error) {
    return String(error);
  }
});
