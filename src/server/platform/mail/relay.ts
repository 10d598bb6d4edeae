import type { NodemailerError, SendMailOptions } from 'nodemailer';
import { readSmtpUrl, type SmtpAddress } from './smtp-url.ts';

const TIMEOUTS_MS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 20_000, socketTimeout: 60_000 };
/** The time-outs above are each for one step, and a relay that drips its answers would meet none of them. */
export const SEND_DEADLINE_MS = 120_000;
const SHUTDOWN_GRACE_MS = 5_000;
const MAX_REASON_LENGTH = 500;
/** The relay is closing, or wants a password or TLS: any other message would hear the same. */
const ABOUT_THE_SESSION = [421, 530, 534, 535, 538];

export interface Setback {
  /** `refused` is for good and `deferred` for now; both are about one message. `unavailable` is about them all. */
  kind: 'refused' | 'deferred' | 'unavailable';
  reason: string;
}

/** The operator's SMTP server. One connection serves every message until `close`. */
export interface Relay {
  /** Null once the relay has accepted it. A setback's reason quotes none of `links`. */
  send(message: SendMailOptions, links: string[]): Promise<Setback | null>;
  close(): void;
}

function kindOf({ code, command, response = '', responseCode }: NodemailerError): Setback['kind'] {
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'unavailable';
  // Nodemailer itself found the address or the size impossible.
  if (responseCode === undefined) return 'refused';
  if (command === 'MAIL FROM' || ABOUT_THE_SESSION.includes(responseCode)) return 'unavailable';
  // Postfix saves "relay access denied" and "sender rejected" for the recipient's turn, and the operator can mend both.
  const isPolicy = command === 'RCPT TO' && /^5\d\d[ -]5\.7\./.test(response);
  return responseCode < 500 || isPolicy ? 'deferred' : 'refused';
}

/** A relay may quote what it was sent, and its answer is logged and stored. */
function reasonOf({ message }: Error, auth: SmtpAddress['auth'], links: string[]): string {
  const base64 = (text: string): string => Buffer.from(text).toString('base64');
  const passwords = auth?.pass ? [base64(`\0${auth.user}\0${auth.pass}`), base64(auth.pass), auth.pass] : [];
  return [...passwords, ...links]
    .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), message)
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, MAX_REASON_LENGTH);
}

/** A send that is cut short may have arrived all the same, so a server that is stopping gives it a moment first. */
async function inTime(send: (signal: AbortSignal) => Promise<unknown>, stopping?: AbortSignal): Promise<void> {
  const deadline = new AbortController();
  const timers = [setTimeout(() => deadline.abort(), SEND_DEADLINE_MS)];
  const hurry = (): number => timers.push(setTimeout(() => deadline.abort(), SHUTDOWN_GRACE_MS));
  if (stopping?.aborted) hurry();
  stopping?.addEventListener('abort', hurry);
  try {
    await send(deadline.signal);
  } finally {
    stopping?.removeEventListener('abort', hurry);
    for (const timer of timers) clearTimeout(timer);
  }
}

export async function openRelay(smtpUrl: string, stopping?: AbortSignal): Promise<Relay> {
  const { tls, ...address } = readSmtpUrl(smtpUrl);
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    ...address,
    ...TIMEOUTS_MS,
    requireTLS: tls === 'required',
    tls: { rejectUnauthorized: tls === 'required', minVersion: 'TLSv1.2' },
    pool: true,
    maxConnections: 1,
    // Trying again is the queue's business.
    maxRequeues: 0,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    send: (message, links) =>
      inTime((signal) => transport.sendMail({ ...message, signal }), stopping).then(
        () => null,
        (error) => ({ kind: kindOf(error), reason: reasonOf(error, address.auth, links) }),
      ),
    close: () => transport.close(),
  };
}
