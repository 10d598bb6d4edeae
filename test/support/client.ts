import { randomUUID } from 'node:crypto';
import { exchange } from './http.ts';

export const PASSWORD = 'a test password';

/** A caller of the public API. Every call gives `{status, body, data, headers}`; `ok` variants throw on failure. */
export function client(url, token?, baseHeaders = {}) {
  async function send(method, path, body?, headers = {}) {
    const raw = body instanceof Uint8Array || typeof body === 'string';
    const sent = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && !raw && { 'content-type': 'application/json' }),
      ...baseHeaders,
      ...headers,
    };
    const answer = await exchange(url + path, method, sent, raw || body === undefined ? body : JSON.stringify(body));
    const json = answer.headers.get('content-type')?.includes('json') ? JSON.parse(answer.bytes.toString()) : undefined;
    return { ...answer, body: json, data: json?.data };
  }

  async function succeed(method, path, body?, headers?) {
    const answer = await send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.data;
  }

  const verbs = (via) => ({
    get: (path, headers?) => via('GET', path, undefined, headers),
    post: (path, body?, headers?) => via('POST', path, body, headers),
    put: (path, body?, headers?) => via('PUT', path, body, headers),
    delete: (path, headers?) => via('DELETE', path, undefined, headers),
  });

  async function all(path) {
    const items = [];
    let cursor = null;
    do {
      const page = await send('GET', cursor ? `${path}${path.includes('?') ? '&' : '?'}cursor=${cursor}` : path);
      if (page.status !== 200) throw new Error(`GET ${path}: ${page.status} ${JSON.stringify(page.body)}`);
      items.push(...page.data);
      cursor = page.body.next_cursor;
    } while (cursor);
    return items;
  }

  return { url, token, send, all, ...verbs(send), ok: verbs(succeed) };
}

export function newEmail() {
  return `${randomUUID()}@example.com`;
}

/** Registers a new restaurant and returns its owner's client, with `user` and `email`. */
export async function signUp(url, settings?) {
  const email = newEmail();
  const { user, token } = await client(url).ok.post('/api/auth/register', {
    name: 'Test Owner',
    email,
    password: PASSWORD,
  });
  const owner = { ...client(url, token), user, email };
  if (settings) await owner.ok.put('/api/restaurants/settings', settings);
  return owner;
}

/** Adds a member of staff who can sign in, and returns their client, with `staff`, `user` and `email`. */
export async function hire(owner, role, fields = {}) {
  const email = newEmail();
  const staff = await owner.ok.post('/api/staff', { name: `Test ${role}`, role, email, password: PASSWORD, ...fields });
  const { user, token } = await client(owner.url).ok.post('/api/auth/login', { email, password: PASSWORD });
  return { ...client(owner.url, token), staff, user, email };
}
