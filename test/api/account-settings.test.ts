import { beforeAll, expect, test } from 'vitest';
import { hire, signUp } from '../support/client.ts';
import { expectRefusal } from '../support/selling.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const [ACCOUNT, ALERTS] = ['/api/settings/account', '/api/settings/notifications'];
const GSTIN = '27AAPFU0939F1ZV';

let owner = null;
let neighbour = null;
beforeAll(async () => {
  owner = await signUp(server.url, { name: 'Corner Cafe', address: '1 Station Road\nPune', gstin: GSTIN });
  neighbour = await signUp(server.url);
});

test("the account follows the restaurant's settings, except in what its owner has set", async () => {
  const billingAddress = { street: '1 Station Road\nPune', city: '', state: '', zipCode: '', country: 'India' };
  const first = { companyName: 'Corner Cafe', contactEmail: owner.email, contactPhone: '', billingAddress };
  expect(await owner.ok.get(ACCOUNT)).toEqual({ ...first, gstin: GSTIN });

  await owner.ok.put(ACCOUNT, { contactEmail: 'Accounts@Example.com', billingAddress: { city: 'पुणे' }, gstin: '' });
  await owner.ok.put(ACCOUNT, { billingAddress: { zipCode: '411001' } });
  await owner.ok.put('/api/restaurants/settings', { legal_name: 'Corner Foods LLP', phone: '020 555 0100' });
  expect(await owner.ok.get(ACCOUNT)).toEqual({
    companyName: 'Corner Foods LLP',
    contactEmail: 'accounts@example.com',
    contactPhone: '020 555 0100',
    billingAddress: { ...billingAddress, city: 'पुणे', zipCode: '411001' },
    gstin: null,
  });
  expect((await owner.ok.get('/api/restaurants/settings')).gstin).toBe(GSTIN);
  expect((await neighbour.ok.get(ACCOUNT)).contactEmail).toBe(neighbour.email);
});

test('alerts switched at the same moment are all kept, and the rest stay as they were', async () => {
  const usual = {
    emailNotifications: true,
    smsNotifications: false,
    billingAlerts: true,
    usageAlerts: true,
    securityAlerts: true,
  };
  const changes = [{ smsNotifications: true }, { billingAlerts: false }, { usageAlerts: false }, {}];
  await Promise.all(changes.map((change) => owner.ok.put(ALERTS, change)));
  expect(await owner.ok.get(ALERTS)).toEqual(Object.assign({}, usual, ...changes));
  expect(await neighbour.ok.get(ALERTS)).toEqual(usual);
});

test.each([
  [ACCOUNT, 'gstin', { gstin: '27AAPFU0939F1ZA' }, 'fails its check'],
  [ACCOUNT, 'contactEmail', { contactEmail: 'a@example.com\nBcc: b@example.com' }, 'control characters'],
  [ACCOUNT, 'contactEmail', { contactEmail: '' }, 'Please enter a valid email address'],
  [ACCOUNT, 'contactPhone', { contactPhone: 'ring us' }, 'Please enter a valid phone number'],
  [ACCOUNT, 'companyName', { companyName: ' ' }, 'Required'],
  [ACCOUNT, 'companyName', { companyName: 'x'.repeat(201) }, 'At most 200 characters'],
  [ACCOUNT, 'billingAddress', { billingAddress: 'Pune' }, 'Must be an object of street'],
  [ACCOUNT, 'billingAddress.zipCode', { billingAddress: { zipCode: 411_001 } }, 'Must be text'],
  [ALERTS, 'usageAlerts', { usageAlerts: 'yes' }, 'Must be true or false'],
])('%s refuses a bad %s and saves nothing (%#)', async (path, field, body, message) => {
  const before = await owner.ok.get(path);
  const answer = await owner.put(path, { companyName: 'Changed', securityAlerts: false, ...body });
  expectRefusal(answer, 400, 'invalid_input', field);
  expect(answer.body.fields[field]).toContain(message);
  expect(await owner.ok.get(path)).toEqual(before);
});

test('a manager may read them, and only an owner change them', async () => {
  const manager = await hire(owner, 'manager');
  for (const path of [ACCOUNT, ALERTS]) {
    expect(await manager.ok.get(path)).toEqual(await owner.ok.get(path));
    expectRefusal(await manager.put(path, {}), 403, 'forbidden');
  }
});
