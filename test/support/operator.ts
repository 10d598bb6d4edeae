import { addOperator } from '../../src/server/modules/operator/operators.ts';
import { hashPassword } from '../../src/server/platform/auth/passwords.ts';
import { NO_TENANT, openDatabase } from '../../src/server/platform/database/database.ts';
import { client, newEmail, PASSWORD } from './client.ts';

/** Adds an operator, whose password is `PASSWORD`, to what `useServer` or `useApp` gave. Returns their email. */
export async function newOperator({ services, storage }) {
  const email = newEmail();
  const passwordHash = await hashPassword(PASSWORD);
  const database = services?.database ?? (await openDatabase(storage));
  await database.write(NO_TENANT, (scope) => addOperator(scope, email, passwordHash, Date.now()));
  if (!services) await database.close();
  return email;
}

/** A new operator's client, with `email`. The session lasts 12 hours by the server's clock. */
export async function signInOperator(server) {
  const email = await newOperator(server);
  const { token } = await client(server.url).ok.post('/api/operator/login', { email, password: PASSWORD });
  return { ...client(server.url, token), email };
}

/** Marks an owner's restaurant as a demo, which saves seeding 90 days of sales. */
export async function makeDemo({ storage }, owner, expiresAt = '2099-01-01T00:00:00.000Z') {
  await storage.sql(`update tenants set demo_expires_at = '${expiresAt}' where id = '${owner.user.restaurantId}'`);
}
