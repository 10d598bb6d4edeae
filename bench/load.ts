import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** Lighter than fetch, which would take much of the processor from the server that it is measuring. */
export function post(url, token, body) {
  const text = JSON.stringify(body);
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(text),
  };
  return new Promise((resolve, reject) => {
    const sending = request(url, { method: 'POST', agent, headers }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const answer = Buffer.concat(chunks).toString();
        if (response.statusCode < 300) resolve(JSON.parse(answer).data);
        else reject(new Error(`${url}: ${response.statusCode} ${answer}`));
      });
    });
    sending.on('error', reject).end(text);
  });
}

/** Each client makes one sale after another. Only sales that end after the warm-up and before the end are timed. */
export async function measure(clients, { warmUpSeconds, seconds }) {
  const start = performance.now() + warmUpSeconds * 1000;
  const end = start + seconds * 1000;
  const times = [];
  let made = 0;
  await Promise.all(
    clients.map(async (sell) => {
      for (let began = performance.now(); began < end; began = performance.now()) {
        await sell();
        made += 1;
        const now = performance.now();
        if (now >= start && now <= end) times.push(now - began);
      }
    }),
  );
  times.sort((a, b) => a - b);
  return { made, perSecond: times.length / seconds, p99: times[Math.ceil(times.length * 0.99) - 1] };
}
