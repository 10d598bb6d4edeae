import { openDatabase } from '../../src/server/platform/database/database.ts';
import { newPostgresDatabase, startPostgres } from './postgres.ts';

/** Tests kill Pangat and cut its connections, but never stop the machine, so PostgreSQL need not wait for the disk. */
const NO_POWER_CUTS = ['fsync=off', 'full_page_writes=off', 'wal_level=minimal', 'max_wal_senders=0'];

export default async function setup(project) {
  const { socketFolder, stop } = await startPostgres(NO_POWER_CUTS);
  project.provide('postgresSocket', socketFolder);
  // Copying a migrated database is quicker than migrating each one.
  const { name, url } = await newPostgresDatabase(socketFolder);
  const database = await openDatabase({ databaseUrl: url });
  await database.migrate();
  await database.close();
  project.provide('migratedDatabase', name);
  return stop;
}
