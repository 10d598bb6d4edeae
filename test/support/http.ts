import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

export class LostConnection extends Error {}

/** One request over plain HTTP. `fetch` would add a sixth to the time of the API tests. */
export async function exchange(url, method, headers, body) {
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const outgoing = request(url, { method, headers: { ...headers, ...length }, agent });
  try {
    const response = await new Promise((answered, failed) => {
      outgoing.on('response', answered).on('error', failed).end(body);
    });
    return { status: response.statusCode, headers: new Headers(response.headers), bytes: await buffer(response) };
  } catch (cause) {
    throw new LostConnection(`${method} ${url}: ${cause.message}`, { cause });
  }
}
