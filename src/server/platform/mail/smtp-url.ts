export interface SmtpAddress {
  host: string;
  port: number;
  /** TLS from the first byte, rather than by STARTTLS. */
  secure: boolean;
  /** `optional` takes TLS where it is offered, and checks no certificate. */
  tls: 'required' | 'optional';
  auth: { user: string; pass: string } | undefined;
}

/** A relay here is reached without a network, and seldom has a certificate that names it. */
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/;

/** Its message never quotes the address, which holds a password. */
function malformed(): never {
  throw new Error(
    'the SMTP URL must look like smtp://user:password@host:587, with any of / ? # % in the password percent-encoded, ' +
      'and may end with ?tls=required or ?tls=optional',
  );
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return malformed();
  }
}

/** Nodemailer can read a URL itself, but would fall back to plain text, and takes a logger from the query. */
export function readSmtpUrl(text: string): SmtpAddress {
  const url = URL.canParse(text) ? new URL(text) : malformed();
  const [, tls] = /^\/?(?:\?tls=(required|optional))?$/.exec(url.pathname + url.search + url.hash) ?? malformed();
  if (!/^smtps?:$/.test(url.protocol) || url.hostname === '') malformed();
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol === 'smtps:';
  return {
    host,
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    tls: tls === 'optional' || (tls === undefined && THIS_MACHINE.test(host)) ? 'optional' : 'required',
    auth: url.username ? { user: decoded(url.username), pass: decoded(url.password) } : undefined,
  };
}
