import { randomUUID } from 'node:crypto';
import { chooseGateways } from '../../../src/server/platform/gateways/choose.ts';
import { createLogger } from '../../../src/server/platform/logging.ts';

export const PENDING = { state: 'pending' };

/** The gateway that these keys choose, with what it has logged. */
export async function gatewayWith(keys, timeoutMs?) {
  const log = [];
  const { INR, USD } = await chooseGateways(keys, createLogger('warn', { write: (line) => log.push(line) }), timeoutMs);
  return { ...(INR ?? USD), log };
}

/** A new restaurant with one card, which `inBrowser(setup)` enters. Returns a maker of charges against it. */
export async function chargesFor({ provider }, currency, inBrowser) {
  const tenantId = randomUUID();
  const payer = { tenantId, name: 'Test Kitchen', email: `${tenantId}@example.com`, phone: '' };
  const setup = await provider.beginSetup(payer, await provider.createCustomer(payer), Date.now());
  const { token } = await provider.finishSetup(tenantId, inBrowser(setup));
  return (amountMinor = 9_900) => ({
    id: randomUUID(),
    tenantId,
    amountMinor,
    currency,
    description: 'A month',
    token,
  });
}
