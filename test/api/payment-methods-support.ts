import { client, newEmail, PASSWORD } from '../support/client.ts';

export const METHODS = '/api/payment-methods';

export function testCard(fields = {}) {
  const card = { cardNumber: '4242424242424242', expiryMonth: 12, expiryYear: 2030, cvv: '123' };
  return { type: 'card', ...card, holderName: 'Test Owner', ...fields };
}

/** A new restaurant's owner, on a trial of that plan. */
export async function ownerOn(server, planId, fields = {}) {
  const details = { name: 'Test Owner', email: newEmail(), password: PASSWORD, planId, ...fields };
  const { user, token } = await client(server.url).ok.post('/api/auth/register', details);
  return { ...client(server.url, token), user, tenantId: user.restaurantId };
}

/** Ends the trial, which issues the first invoice and charges it. */
export async function startPaying(owner) {
  const { id } = await owner.ok.get('/api/subscriptions/current');
  await owner.ok.put(`/api/subscriptions/${id}`, { endTrial: true });
}

export async function latestInvoice(owner) {
  return (await owner.ok.get('/api/billing/history'))[0];
}

/** Replaces some of a running server's services for the length of `work`. */
export async function withServices(server, changes, work) {
  const before = { ...server.services };
  Object.assign(server.services, changes);
  try {
    return await work();
  } finally {
    Object.assign(server.services, before);
  }
}
