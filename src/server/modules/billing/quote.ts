import { changeTerms } from '../../../domain/billing/change.ts';
import { type Choice, chooseTerms } from '../../../domain/billing/choose-terms.ts';
import { lacksPaymentMethod } from '../../../domain/billing/lifecycle.ts';
import type { Situation, Step, Subscription } from '../../../domain/billing/subscription.ts';
import { currencyOf, type Terms } from '../../../domain/billing/terms.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { isViolation } from '../../../domain/order/violation.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';
import { clash, refusalOf } from '../../platform/http/refusal.ts';

/** A preview shows one of these and a change saves one, so the two cannot differ. */
export interface Quote extends Step {
  /** Those chosen, whether they start now or at the period's end. */
  terms: Terms;
  dueMinor: number;
  needsPaymentMethod: boolean;
}

export function isEmpty({ planId, cycle, quantity, addOns, endTrial }: Choice): boolean {
  return !(planId || cycle || quantity || addOns || endTrial);
}

export function quote(subscription: Subscription, choice: Choice, situation: Situation, gateways: Gateways): Quote {
  const terms = chooseTerms(subscription.terms, choice, situation.use);
  if (isViolation(terms)) throw refusalOf(terms);
  const step = changeTerms(subscription, terms, choice, situation);
  const needsPaymentMethod = lacksPaymentMethod(step, situation);
  const currency = currencyOf(terms);
  if (gateways[currency] === null && (needsPaymentMethod || step.subscription.scheduled === terms)) {
    throw clash('planId', 'gateway_unavailable', `We cannot take payments in ${currency} at present`);
  }
  return { ...step, terms, dueMinor: sumBy(step.drafts, ({ totalMinor }) => totalMinor), needsPaymentMethod };
}
