const TIMEOUT_MS = 15_000;
/** The most that `ValidityPeriod` may be, and the least that Twilio advises. */
const VALIDITY_SECONDS = { min: 6, max: 36_000 };
/** Too many requests, or a fault of the account that the operator can mend. Twilio made no message. */
const ABOUT_THE_ACCOUNT = [401, 403, 404, 429];
/** These come before any byte of the request has left. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

export interface TwilioAccount {
  sid: string;
  token: string;
  from: string;
  apiUrl?: string | undefined;
  timeoutMs?: number;
}

export interface OutgoingSms {
  to: string;
  body: string;
  /** After this long it is better dropped than delivered. */
  validForMs: number;
}

/** Only after `deferred` is it certain both that nothing was sent and that trying again may help. */
export type SmsOutcome =
  { kind: 'sent'; providerId: string | null } | { kind: 'deferred' | 'failed' | 'unknown'; reason: string };

function formOf({ from }: TwilioAccount, { to, body, validForMs }: OutgoingSms): URLSearchParams {
  const seconds = Math.min(Math.max(Math.ceil(validForMs / 1000), VALIDITY_SECONDS.min), VALIDITY_SECONDS.max);
  const sender = /^MG[0-9a-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';
  return new URLSearchParams({ To: to, [sender]: from, Body: body, ValidityPeriod: String(seconds) });
}

/** Twilio's own message may quote the number or the text, so only its code is kept. */
async function outcomeOf(response: Response): Promise<SmsOutcome> {
  const { status } = response;
  const answer = (await response.json().catch(() => null)) as { sid?: unknown; code?: unknown } | null;
  if (response.ok) return { kind: 'sent', providerId: typeof answer?.sid === 'string' ? answer.sid : null };
  const reason = `Twilio answered ${status}${typeof answer?.code === 'number' ? `, error ${answer.code}` : ''}`;
  if (ABOUT_THE_ACCOUNT.includes(status)) return { kind: 'deferred', reason };
  return { kind: status >= 500 ? 'unknown' : 'failed', reason };
}

function withoutAnswer({ name, cause }: Error): SmsOutcome {
  const code = (cause as { code?: string } | undefined)?.code ?? name;
  if (NEVER_CONNECTED.includes(code)) return { kind: 'deferred', reason: `Twilio could not be reached (${code})` };
  return { kind: 'unknown', reason: `Twilio did not answer (${code})` };
}

/** One request, never repeated here: the call takes no idempotency key, so a repeat is a second message. */
export function sendByTwilio(account: TwilioAccount, sms: OutgoingSms): Promise<SmsOutcome> {
  const { sid, token, apiUrl = 'https://api.twilio.com', timeoutMs = TIMEOUT_MS } = account;
  return fetch(`${apiUrl}/2010-04-01/Accounts/${sid}/Messages.json`, {
    method: 'POST',
    headers: {
      authorization: `Basic ${Buffer.from(`${sid}:${token}`).toString('base64')}`,
      accept: 'application/json',
    },
    body: formOf(account, sms),
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  }).then(outcomeOf, withoutAnswer);
}
