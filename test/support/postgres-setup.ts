import { startPostgres } from './postgres.ts';

export default async function setup(project) {
  const { socketFolder, stop } = await startPostgres();
  project.provide('postgresSocket', socketFolder);
  return stop;
}
