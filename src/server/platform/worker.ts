import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts the worker `name` that sits beside the calling module: as JavaScript in a build, and through tsx when tests
 * run the source.
 */
export function startWorker(name: string, callerUrl: string, options: WorkerOptions): Worker {
  if (!callerUrl.endsWith('.ts')) return new Worker(new URL(`${name}.js`, callerUrl), options);
  const source = JSON.stringify(new URL(`${name}.ts`, callerUrl).href);
  const loader = `import('tsx/esm/api').then((tsx) => tsx.tsImport(${source}, ${source}))`;
  return new Worker(loader, { ...options, eval: true, execArgv: [] });
}
