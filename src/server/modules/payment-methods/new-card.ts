import { type NewPaymentMethod, type TypedCard, typedCard } from '../../../protocol/routes/payment-methods.ts';
import type { GatewayName, Gateways } from '../../platform/gateways/gateway.ts';
import type { SavedCard } from '../../platform/gateways/provider.ts';
import { saveTestCard } from '../../platform/gateways/test-gateway.ts';
import { badInput, clash, Refusal } from '../../platform/http/refusal.ts';
import { checkExpiry } from './expiry.ts';
import { namesOf, requireProvider } from './gateways.ts';

export interface NewCard {
  gateway: GatewayName;
  card: SavedCard;
}

/** The route's schema cannot ask for these, since a gateway's token takes their place. */
function requireTyped(body: NewPaymentMethod): asserts body is NewPaymentMethod & TypedCard {
  const missing = typedCard.keyof().options.filter((field) => body[field] === undefined);
  if (missing.length === 0) return;
  const fields = Object.fromEntries(missing.map((field) => [field, 'Required']));
  throw new Refusal(400, 'invalid_input', missing.map((field) => `${field}: Required`).join('; '), { fields });
}

function testCardIn(body: NewPaymentMethod, nowMs: number): SavedCard {
  if (body.token !== undefined)
    throw badInput('token', 'Billing is in test mode, which takes a test card, not a token');
  requireTyped(body);
  const { cardNumber, expiryMonth, expiryYear, holderName } = body;
  checkExpiry(expiryMonth, expiryYear, nowMs);
  return { ...saveTestCard(cardNumber), expiryMonth, expiryYear, holderName };
}

/** What may be kept of the card in a request. Its number and CVV go no further than this. */
export async function newCardIn(
  gateways: Gateways,
  tenantId: string,
  body: NewPaymentMethod,
  nowMs: number,
): Promise<NewCard> {
  const [first, second] = namesOf(gateways);
  if (!first) throw clash('gateway', 'gateway_not_configured', 'We cannot take payments at present');
  if (first === 'test') return { gateway: first, card: testCardIn(body, nowMs) };

  const raw = (['cardNumber', 'cvv'] as const).find((field) => body[field] !== undefined);
  if (raw)
    throw badInput(raw, "Card details go in the gateway's own fields. Send its token instead", 'raw_card_refused');
  const { token, orderId, signature, gateway = second ? undefined : first } = body;
  if (!token) throw badInput('token', 'Required');
  if (!gateway) throw badInput('gateway', 'Say which gateway the token is from: stripe or razorpay');
  return {
    gateway,
    card: await requireProvider(gateways, gateway).finishSetup(tenantId, { token, orderId, signature }),
  };
}
