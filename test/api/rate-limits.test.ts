import { expect, test } from 'vitest';
import { client, hire, PASSWORD, signUp } from '../support/client.ts';
import { addItem, expectRefusal, orderBody } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ rateLimits: true });
const login = (email, password) => client(server.url).post('/api/auth/login', { email, password });
const times = (count, call) => Promise.all(Array.from({ length: count }, call));
const tally = (answers, status) => answers.filter((answer) => answer.status === status).length;

test('ten wrong passwords, even at once, stop sign-in to that account for 15 minutes', async () => {
  const [owner, neighbour] = [await signUp(server.url), await signUp(server.url)];
  const guesses = await times(14, () => login(owner.email, 'a guess'));
  expect([tally(guesses, 401), tally(guesses, 429)]).toEqual([10, 4]);

  const refused = await login(owner.email, PASSWORD);
  expectRefusal(refused, 429, 'rate_limit_exceeded');
  expect([refused.data.retry_after_seconds, refused.headers.get('retry-after')]).toEqual([900, '900']);
  expect((await login(neighbour.email, PASSWORD)).status).toBe(200);

  server.now += 900_000;
  expect((await login(owner.email, PASSWORD)).status).toBe(200);
});

test('signing in rightly uses none of the allowance', async () => {
  const { email } = await signUp(server.url);
  for (let count = 0; count < 12; count++) expect((await login(email, PASSWORD)).status).toBe(200);
});

test("five wrong manager's PINs stop that person trying, and their own PIN does not buy more", async () => {
  const owner = await signUp(server.url);
  await owner.ok.put('/api/auth/profile', { pin: '4821' });
  const waiter = await hire(owner, 'waiter', { pin: '1111' });
  const body = orderBody([await addItem(owner, 100)], { discount: { percent: 10 } });
  const tryPin = async (pin) => (await waiter.post('/api/orders', body, { 'x-manager-pin': pin })).body.error;

  for (let count = 0; count < 4; count++) expect(await tryPin('0000')).toBe('wrong_pin');
  expect([await tryPin('1111'), await tryPin('0000'), await tryPin('4821')]).toEqual([
    'forbidden',
    'wrong_pin',
    'rate_limit_exceeded',
  ]);
});

test('files of reports and of leakage share one allowance for each person', async () => {
  const owner = await signUp(server.url);
  const backwards = 'from=2026-06-02&to=2026-06-01';
  expect(tally(await times(120, () => owner.get(`/api/analytics/report/file?${backwards}`)), 400)).toBe(120);
  expectRefusal(await owner.get(`/api/analytics/leakage/file?${backwards}`), 429, 'rate_limit_exceeded');
});
