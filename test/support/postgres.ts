import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { findPostgres } from '../../scripts/programs.js';
import { temporaryFolder } from './process.ts';

const NOBODY = 65_534;

function urlOf(socketFolder, database, user) {
  return `postgres://${user}@localhost/${database}?host=${encodeURIComponent(socketFolder)}`;
}

export async function onPostgres(url, sql, parameters = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}

/** A cluster of its own, reached by a socket in a private folder. It has the default settings but for those given. */
export async function startPostgres(settings = []) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL was not found. On Debian: apt-get install postgresql');
  const folder = temporaryFolder();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, stdio: 'ignore' };
  const data = join(folder, 'data');
  execFileSync(
    join(programs, 'initdb'),
    ['-D', data, '-U', 'admin', '-A', 'trust', '-E', 'UTF8', '--locale=C', '-N'],
    options,
  );
  const flags = ['listen_addresses=', ...settings].flatMap((setting) => ['-c', setting]);
  const server = spawn(join(programs, 'postgres'), ['-D', data, '-k', folder, ...flags], options);
  const exited = once(server, 'exit');

  for (let tries = 1; ; tries++) {
    const failure = await onPostgres(urlOf(folder, 'postgres', 'admin'), 'create role restaurant login').then(
      () => null,
      (error) => error,
    );
    if (!failure) break;
    if (tries === 300) throw failure;
    await pause(100);
  }
  return {
    socketFolder: folder,
    async stop() {
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** An empty database, or a copy of another. `url` is its plain owner's, and `adminUrl` a superuser's. */
export async function newPostgresDatabase(socketFolder, template = 'template1') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const cluster = urlOf(socketFolder, 'postgres', 'admin');
  await onPostgres(cluster, `create database ${name} owner restaurant template ${template}`);
  return {
    name,
    url: urlOf(socketFolder, name, 'restaurant'),
    adminUrl: urlOf(socketFolder, name, 'admin'),
    drop: () => onPostgres(cluster, `drop database ${name} with (force)`),
  };
}
