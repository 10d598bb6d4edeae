import { afterEach, beforeEach } from 'vitest';
import { newOutletSettings } from '../../src/domain/outlet/outlet.ts';
import { startSession } from '../../src/server/modules/accounts/sessions.ts';
import { findSubscription, startTrial } from '../../src/server/modules/billing/subscriptions.ts';
import { testGateway } from '../../src/server/platform/gateways/test-gateway.ts';
import { newId } from '../../src/server/platform/ids.ts';
import { foundRestaurant } from '../../src/server/workflows/found-restaurant.ts';
import { runBilling } from '../../src/server/workflows/run-billing.ts';
import { client, newEmail } from '../support/client.ts';
import { mailTo } from '../support/mail.ts';
import { useServer } from '../support/server.ts';

export const GOOD_CARD = '4242424242424242';
export const FAILING_CARD = '4000000000000341';
const FAR_FUTURE_MS = Date.parse('2040-01-01');

/** Half past one in India, the hour at which the server's clock starts. */
export const on = (date) => new Date(`${date}T13:30:00+05:30`).toISOString();

/**
 * A server whose gateway is the test gateway behind `bank`. That lists what it was `asked`, and what it has `taken` by
 * charge id. A test may set `bank.answer(charge, take)` to say how a charge goes.
 */
export function useBilling(chosen = {}) {
  const server = useServer(chosen);
  const bank = { asked: [], taken: new Map(), answer: null };
  async function take(charge) {
    const outcome = await testGateway.charge(charge);
    if (outcome.state === 'paid') bank.taken.set(charge.id, charge.amountMinor / 100);
    return outcome;
  }
  const gateway = {
    name: 'test',
    charge(charge) {
      bank.asked.push(charge);
      return bank.answer ? bank.answer(charge, () => take(charge)) : take(charge);
    },
    lookUp: (charge) => gateway.charge(charge),
  };
  beforeEach(() => {
    Object.assign(bank, { asked: [], taken: new Map(), answer: null });
    server.services.gateways = { INR: gateway, USD: gateway };
  });
  // So that the next test's job does not bill this one's restaurants.
  afterEach(() =>
    server.services.database.write('', ({ shared }) =>
      shared.updateTable('subscriptions').set({ due_at_ms: null }).execute(),
    ),
  );

  /** An owner on a trial of the plan, or with no subscription. They have no password to hash, and never need to sign in again. */
  async function onTrial(planId, { demoExpiresAt = null } = {}) {
    const [email, tenantId] = [newEmail(), newId()];
    const { token, subscription } = await server.services.database.write(tenantId, async (scope) => {
      const founding = {
        owner: { name: 'Test Owner', email, passwordHash: null },
        settings: newOutletSettings('Test Cafe'),
        demoExpiresAt,
      };
      const { staffId } = await foundRestaurant(scope, founding, server.now);
      if (planId) await startTrial(scope, { planId, trialDays: 30 }, server.now);
      return {
        ...(await startSession(scope, staffId, undefined, FAR_FUTURE_MS)),
        subscription: await findSubscription(scope),
      };
    });
    const api = client(server.url, token);
    const current = () => api.ok.get('/api/subscriptions/current');
    const path = `/api/subscriptions/${subscription?.id}`;
    return {
      ...api,
      email,
      tenantId,
      path,
      current,
      change: (choice) => api.ok.put(path, choice),
      preview: (choice) => api.ok.post('/api/subscriptions/preview-change', choice),
      /** Oldest first. */
      invoices: async () => (await api.ok.get('/api/billing/history')).reverse(),
      addTables: (count) => api.post('/api/tables/batch', { areas: [{ area: '', count, capacity: 4 }] }),
      mail: async () => (await mailTo(server, email)).map(({ kind }) => kind),
      addCard: (cardNumber = GOOD_CARD) =>
        api.ok.post('/api/payment-methods', {
          cardNumber,
          expiryMonth: 12,
          expiryYear: 2035,
          cvv: '123',
          holderName: 'Test Owner',
          isDefault: true,
        }),
    };
  }

  /** An owner who has just been charged for a first period. */
  async function paying(planId, { tables = 0, card = GOOD_CARD, ...choice } = {}) {
    const owner = await onTrial(planId);
    await owner.addCard(card);
    if (tables > 0) await owner.addTables(tables);
    await owner.change({ ...choice, endTrial: true });
    return owner;
  }

  /** As if the server had live keys for Razorpay alone. The database remembers it, so such tests come last. */
  function goLive() {
    server.services.gateways = { INR: { ...gateway, name: 'razorpay', provider: { live: true } }, USD: null };
  }

  function runOn(date) {
    server.setTime(date.includes('T') ? date : on(date));
    return runBilling(server.services);
  }

  return { server, bank, gateway, onTrial, paying, goLive, runOn };
}

export const amounts = (items) => items.map(({ amount }) => amount);
