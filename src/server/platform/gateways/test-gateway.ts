import { badInput } from '../http/refusal.ts';
import { newId } from '../ids.ts';
import type { Charge, ChargeOutcome, Gateway } from './gateway.ts';
import type { SavedCard } from './provider.ts';
import { cardRefused, NEEDS_APPROVAL } from './refusals.ts';

const CHARGE_FAILURES = {
  declines: 'Your card was declined.',
  authenticates: NEEDS_APPROVAL,
};

interface TestCard {
  brand: string;
  /** It cannot be saved. */
  refusal?: [field: string, message: string];
  /** It can be saved, and then every charge fails. */
  failure?: keyof typeof CHARGE_FAILURES;
}

/** Numbers that gateways publish for testing, which no bank issues. Each does what its publisher says. */
const TEST_CARDS: Record<string, TestCard> = {
  '4242424242424242': { brand: 'Visa' },
  '4111111111111111': { brand: 'Visa' },
  '4012888888881881': { brand: 'Visa' },
  '4000056655665556': { brand: 'Visa' },
  '4000003560000008': { brand: 'Visa' },
  '4100280000001007': { brand: 'Visa' },
  '4718609108204366': { brand: 'Visa' },
  '5555555555554444': { brand: 'Mastercard' },
  '5105105105105100': { brand: 'Mastercard' },
  '5104060000000008': { brand: 'Mastercard' },
  '5500670000001002': { brand: 'Mastercard' },
  '6527658900001005': { brand: 'RuPay' },
  '378282246310005': { brand: 'American Express' },
  '6011111111111117': { brand: 'Discover' },
  '4000000000000002': { brand: 'Visa', refusal: ['cardNumber', 'Your card was declined.'] },
  '4000000000009995': { brand: 'Visa', refusal: ['cardNumber', 'Your card has insufficient funds.'] },
  '4000000000000069': { brand: 'Visa', refusal: ['cardNumber', 'Your card has expired.'] },
  '4000000000000127': { brand: 'Visa', refusal: ['cvv', "Your card's security code is incorrect."] },
  '4000000000000341': { brand: 'Visa', failure: 'declines' },
  '4000002760003184': { brand: 'Visa', failure: 'authenticates' },
};

/** The token says how charges will go, and nothing of the number. */
export function saveTestCard(digits: string): Pick<SavedCard, 'token' | 'brand' | 'last4'> {
  const card = TEST_CARDS[digits];
  if (!card) {
    const message = 'Billing is in test mode, which takes only test cards, such as the Visa that repeats 4242';
    throw badInput('cardNumber', message, 'not_a_test_card');
  }
  if (card.refusal) throw cardRefused(...card.refusal);
  return { token: `${card.failure ?? 'pays'}:${newId()}`, brand: card.brand, last4: digits.slice(-4) };
}

async function outcomeOf({ id, token }: Charge): Promise<ChargeOutcome> {
  const [, reason] = Object.entries(CHARGE_FAILURES).find(([failure]) => token.startsWith(`${failure}:`)) ?? [];
  return reason ? { state: 'failed', reason } : { state: 'paid', reference: `test_${id}` };
}

/** Moves no money, so it needs no memory to be asked twice. */
export const testGateway: Gateway = { name: 'test', charge: outcomeOf, lookUp: outcomeOf };
