import { serve } from '../support/process.ts';
import { newStorage } from '../support/storage.ts';

/** One built server for every test file that needs no flags. Each test has a restaurant of its own in it. */
export default async function setup(project) {
  const storage = await newStorage();
  const server = await serve(storage.flags);
  project.provide('sharedServer', server.url);
  return async () => {
    await server.stop();
    storage.remove();
  };
}
