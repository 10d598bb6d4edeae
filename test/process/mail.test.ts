import { expect, onTestFinished, test } from 'vitest';
import { client, signUp } from '../support/client.ts';
import { certificateIn, linkIn, SMTP_PASSWORD, startSmtp } from '../support/mail.ts';
import { serve } from '../support/process.ts';
import { storageUnderTest } from '../support/server.ts';

test('the program sends its queue over TLS to a relay whose certificate it trusts', async () => {
  const storage = await storageUnderTest();
  onTestFinished(storage.remove);
  const { path, key, cert } = certificateIn(storage.dataDir);
  // One database's run takes TLS from the first byte, and the other's STARTTLS.
  const secure = Boolean(storage.databaseUrl);
  const relay = await startSmtp({ key, cert, secure, disabledCommands: [], allowInsecureAuth: false });
  onTestFinished(relay.stop);
  const running = await serve(storage.flags, {
    PANGAT_SMTP_URL: `${relay.url}?tls=required`,
    NODE_EXTRA_CA_CERTS: path,
  });
  onTestFinished(() => running.stop());

  const { email } = await signUp(running.url);
  await expect.poll(() => relay.receivedBy(email), { timeout: 20_000 }).toMatchObject([{ secure: true }]);
  const [page, token] = linkIn(relay.receivedBy(email)[0]).split('#token=');
  expect(page).toBe(`${running.url}/verify-email`);
  await client(running.url).ok.post('/api/auth/verify-email', { token });

  expect(await running.stop()).toBe(0);
  expect(running.output()).toContain('mail sent');
  for (const secret of [token, SMTP_PASSWORD, encodeURIComponent(SMTP_PASSWORD)]) {
    expect(running.output()).not.toContain(secret);
  }
});
