import { ADD_ONS, type AddOnId } from '../../../domain/billing/plans.ts';
import { hasAddOn, type Subscription } from '../../../domain/billing/subscription.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { openRequest } from '../support/requests.ts';

/** The add-ons that people deliver, and not the software. */
const REQUESTS: [AddOnId, string][] = [
  ['priority-support', 'This restaurant has taken Priority Support. Its questions are to be answered first.'],
  ['custom-integration', 'This restaurant has taken Custom Integration. Which system should Pangat be connected to?'],
];

/** Tells the operator of each that has just started. */
export async function requestNewAddOns(
  scope: Scope,
  before: Subscription,
  after: Subscription,
  nowMs: number,
): Promise<void> {
  if (after.mode === 'demo') return;
  for (const [id, text] of REQUESTS) {
    if (hasAddOn(after, id) && !hasAddOn(before, id))
      await openRequest(scope, { subject: ADD_ONS[id].name, text }, nowMs);
  }
}
