import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll } from 'vitest';

/**
 * Gives `readPdf(bytes)`, for one file at a time: each page as a reader finds it, with its `text` and the `items` that
 * were drawn. PDF.js adds newer built-ins to the globals, which would hide our own use of them, so it has a thread.
 */
export function usePdfReader() {
  const worker = new Worker(new URL('./pdf-worker.js', import.meta.url), { execArgv: [] });
  afterAll(() => worker.terminate());
  return async (bytes) => {
    worker.postMessage(new Uint8Array(bytes));
    const [pages] = await once(worker, 'message');
    return pages;
  };
}
