import { conflict, invalid, type Violation } from '../order/violation.ts';
import { counted, whatToRemove } from './limits.ts';
import { ADD_ONS, type AddOnId, type Counts, type Cycle, PLANS, type PlanId } from './plans.ts';
import { addOnsOf, followingUse, type Terms, unitsInUse } from './terms.ts';

/** What an owner asks for. Whatever is left out stays as it is. */
export interface Choice {
  planId?: PlanId;
  cycle?: Cycle;
  quantity?: number;
  addOns?: readonly { id: AddOnId; quantity: number }[];
  endTrial?: boolean;
}

function addOnFault(planId: PlanId, id: AddOnId, quantity: number): Violation | undefined {
  const { name, planIds, maxQuantity } = ADD_ONS[id];
  if (!planIds.includes(planId)) {
    const plans = planIds.map((suited) => PLANS[suited].name).join(' or the ');
    return conflict('addOns', 'add_on_unavailable', `${name} goes with the ${plans}`);
  }
  return quantity > maxQuantity ? invalid('quantity', 'invalid_input', `At most ${maxQuantity} of ${name}`) : undefined;
}

function quantityFault(planId: PlanId, quantity: number, use: Counts): Violation | undefined {
  const { name, priceUnit } = PLANS[planId];
  if (priceUnit === null) {
    const message = `${name} has one price for the whole restaurant, so its quantity is 1`;
    return quantity === 1 ? undefined : invalid('quantity', 'invalid_input', message);
  }
  const [inUse, units] = [unitsInUse(planId, use), `${priceUnit}s` as const];
  if (quantity >= inUse) return undefined;
  const message = `You have ${counted(inUse, units)}. Remove ${counted(inUse - quantity, units)} first.`;
  return conflict('quantity', 'exceeds_plan', message);
}

export function chooseTerms(current: Terms, choice: Choice, use: Counts): Terms | Violation {
  const { planId = current.planId, cycle = current.cycle, quantity } = choice;
  const addOns = choice.addOns ?? addOnsOf(current).filter(({ id }) => ADD_ONS[id].planIds.includes(planId));
  const fault =
    addOns.map((addOn) => addOnFault(planId, addOn.id, addOn.quantity)).find(Boolean) ??
    (quantity === undefined ? undefined : quantityFault(planId, quantity, use));
  if (fault) return fault;

  const terms = followingUse(
    {
      planId,
      cycle,
      quantity: quantity ?? current.quantity,
      boughtAhead: quantity !== undefined || (current.boughtAhead && planId === current.planId),
      addOns: Object.fromEntries(addOns.map((addOn) => [addOn.id, addOn.quantity])),
    },
    use,
  );
  const message = whatToRemove(terms, use);
  const field = planId === current.planId ? 'addOns' : 'planId';
  return message ? conflict(field, 'exceeds_plan', message) : terms;
}
