import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_TENANT } from '../../src/server/platform/database/database.ts';
import { queueMail } from '../../src/server/platform/mail/queue.ts';
import { client, newEmail, PASSWORD } from '../support/client.ts';
import { MAIN, pangat } from '../support/process.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args, ...server.storage.flags], { input });
  return { code: status, output: `${stdout}${stderr}` };
}

const saying = (code, text) => ({ code, output: expect.stringContaining(text) });

async function signIn(email, password) {
  const { data } = await client(server.url).post('/api/operator/login', { email, password });
  return client(server.url, data?.token);
}

const isSignedIn = async (caller) => (await caller.get('/api/operator/profile')).status === 200;

test('an operator is added, given a new password, signed out and removed while the server runs', async () => {
  const email = newEmail();
  expect(run(['operator', 'add', email], 'eleven only\n')).toEqual(saying(1, '12 to 200 characters'));
  expect(run(['operator', 'add', email.toUpperCase()], `${PASSWORD}\r\n`)).toEqual(
    saying(0, `${email} can now sign in`),
  );
  expect(run(['operator', 'add', email], 'another password\n')).toEqual(saying(1, 'already an operator'));
  const first = await signIn(email, PASSWORD);
  expect(await isSignedIn(first)).toBe(true);
  expect(run(['operator', 'list']).output).toMatch(
    new RegExp(`^${email}  added \\S+  last signed in 2026-06-10T08:00`),
  );

  expect(run(['operator', 'password', email])).toEqual(saying(1, 'No password was given'));
  expect(run(['operator', 'password', email], 'a second password').code).toBe(0);
  const second = await signIn(email, 'a second password');
  const signedIn = await Promise.all([first, await signIn(email, PASSWORD), second].map(isSignedIn));
  expect(signedIn).toEqual([false, false, true]);

  expect(run(['operator', 'sign-out', email]).code).toBe(0);
  const third = await signIn(email, 'a second password');
  expect([await isSignedIn(second), await isSignedIn(third)]).toEqual([false, true]);
  expect(run(['operator', 'remove', email]).code).toBe(0);
  expect(await isSignedIn(third)).toBe(false);
  expect(run(['operator', 'remove', email])).toEqual(saying(1, 'is not an operator'));
});

test("the outbox prints waiting mail with its links, and a user's text cannot drive the terminal", async () => {
  const email = newEmail();
  const paragraphs = ['Red \u001b[31m, gone\rand \u202eback.\nTo:       forged@example.com'];
  const letter = { kind: 'test', to: email, paragraphs, action: { label: 'Open', url: 'https://pangat.example/a' } };
  await server.services.database.write(NO_TENANT, async (scope) => {
    for (const subject of ['Oldest', 'Older', 'नमस्ते\u0007']) await queueMail(scope, { ...letter, subject }, server.now);
  });
  const { code, output } = run(['outbox', '--to', email, '--limit', '2']);
  expect(code).toBe(0);
  expect(output.match(/^(Older mail|Subject|To).*/gm)).toEqual([
    expect.stringContaining('left out'),
    `To:       ${email}`,
    'Subject:  Older',
    `To:       ${email}`,
    'Subject:  नमस्ते\\u0007',
  ]);
  expect(output).toContain('    Red \\u001b[31m, gone\\u000dand \\u202eback.\n');
  expect(output).toContain('    Open: https://pangat.example/a\n');
  expect(await pangat(['outbox', '--data-dir', join(server.storage.dataDir, 'mistyped')])).toEqual(
    saying(1, 'no database'),
  );
});
