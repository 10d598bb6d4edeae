import { resolve } from 'node:path';
import { email as emailField } from '../protocol/fields.ts';
import {
  addOperator,
  findOperator,
  listOperators,
  removeOperator,
  setOperatorPassword,
} from '../server/modules/operator/operators.ts';
import { endSessionsOfOperator } from '../server/modules/operator/sessions.ts';
import { hashPassword } from '../server/platform/auth/passwords.ts';
import { type Database, NO_TENANT, type Storage } from '../server/platform/database/database.ts';
import { askNewPassword } from './ask-password.ts';
import { withDatabase, withExistingDatabase } from './with-database.ts';

function readEmail(text: string): string {
  const { data } = emailField.safeParse(text);
  if (!data) throw new Error('Give an email address, such as operator@example.com');
  return data;
}

async function withOperator(
  text: string,
  storage: Storage,
  work: (database: Database, id: string) => Promise<string>,
): Promise<void> {
  const email = readEmail(text);
  await withExistingDatabase(storage, async (database) => {
    const operator = await database.read(NO_TENANT, (scope) => findOperator(scope, email));
    if (!operator) throw new Error(`${email} is not an operator`);
    console.log(`${email} ${await work(database, operator.id)}.`);
  });
}

/** It may come before the server's first start, so it makes the database if there is none. */
export async function add(text: string, storage: Storage): Promise<void> {
  const email = readEmail(text);
  const taken = new Error(`${email} is already an operator. "pangat operator password" sets a new password`);
  await withDatabase(storage, async (database) => {
    await database.migrate();
    if (await database.read(NO_TENANT, (scope) => findOperator(scope, email))) throw taken;
    const passwordHash = await hashPassword(await askNewPassword());
    if (!(await database.write(NO_TENANT, (scope) => addOperator(scope, email, passwordHash, Date.now())))) throw taken;
    const place = storage.databaseUrl ? 'this database' : resolve(storage.dataDir);
    console.log(`${email} can now sign in at /operator, on the server that uses ${place}.`);
  });
}

export function list(storage: Storage): Promise<void> {
  return withExistingDatabase(storage, async (database) => {
    const operators = await database.read(NO_TENANT, listOperators);
    if (operators.length === 0) console.log('There are no operators. Make one with "pangat operator add EMAIL".');
    const width = Math.max(0, ...operators.map(({ email }) => email.length));
    for (const { email, created_at, last_signed_in_at } of operators) {
      console.log(`${email.padEnd(width)}  added ${created_at}  last signed in ${last_signed_in_at ?? 'never'}`);
    }
  });
}

export function resetPassword(email: string, storage: Storage): Promise<void> {
  return withOperator(email, storage, async (database, id) => {
    const passwordHash = await hashPassword(await askNewPassword());
    await database.write(NO_TENANT, async (scope) => {
      await setOperatorPassword(scope, id, passwordHash);
      await endSessionsOfOperator(scope, id);
    });
    return 'has a new password, and is signed out everywhere';
  });
}

export function signOut(email: string, storage: Storage): Promise<void> {
  return withOperator(email, storage, async (database, id) => {
    await database.write(NO_TENANT, (scope) => endSessionsOfOperator(scope, id));
    return 'is signed out everywhere';
  });
}

export function remove(email: string, storage: Storage): Promise<void> {
  return withOperator(email, storage, async (database, id) => {
    await database.write(NO_TENANT, (scope) => removeOperator(scope, id));
    return 'is no longer an operator';
  });
}
