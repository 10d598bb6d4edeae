import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { mailOf } from '../../src/server/platform/mail/queue.ts';

/** What has been queued for one address, oldest first, as `queueMail` was given it. Takes a server or its storage. */
export async function mailTo(server, address) {
  const rows = await (server.storage ?? server).sql(`select * from mail where recipient = '${address}' order by id`);
  return rows.map(mailOf).map(({ to, ...mail }) => mail);
}

export const SMTP_PASSWORD = 'p@ss/word of the relay';

/**
 * A real SMTP server on loopback, which wants a password. `inbox` holds what it accepted, parsed. A test may set
 * `answer(step, detail)` to wait, or to give a refusal such as `550 No such user`, at `auth`, `from`, `to` or `data`.
 */
export async function startSmtp(options = {}) {
  const relay = {
    url: '',
    inbox: [],
    logins: 0,
    answer: null,
    /** What one address has received. */
    receivedBy: (address) => relay.inbox.filter(({ recipients }) => recipients.includes(address)),
    stop: () => new Promise((closed) => server.close(closed)),
  };

  async function refusalAt(step, detail) {
    const reply = await relay.answer?.(step, detail);
    return reply ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }) : null;
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    async onAuth({ username, password }, _session, done) {
      relay.logins += 1;
      const wrong = password === SMTP_PASSWORD ? null : new Error('Wrong password');
      done(wrong ?? (await refusalAt('auth', password)), { user: username });
    },
    onMailFrom: async ({ address }, _session, done) => done(await refusalAt('from', address)),
    onRcptTo: async ({ address }, _session, done) => done(await refusalAt('to', address)),
    async onData(stream, { envelope, secure }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const message = Object.assign(await simpleParser(stream), { recipients, secure });
      const refusal = await refusalAt('data', message);
      if (!refusal) relay.inbox.push(message);
      done(refusal);
    },
    ...options,
  });
  // A client that hangs up is not this server's failure.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address();
  relay.url = `${options.secure ? 'smtps' : 'smtp'}://pangat:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${port}`;
  return relay;
}

/** The first link in a received message's text. */
export function linkIn(message) {
  return /^https?:\/\/\S+$/m.exec(message.text)[0];
}

/** A self-signed certificate for a relay on loopback. */
export function certificateIn(folder) {
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=relay';
  const names = ['-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { path: cert, key: readFileSync(key), cert: readFileSync(cert) };
}
