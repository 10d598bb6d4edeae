import { ADD_ONS, type Counts, PLANS, plansIn, RESOURCES, type Resource, UNLIMITED } from './plans.ts';
import { currencyOf, limitsOf, type Terms } from './terms.ts';

const NOUNS: Record<Resource, [string, string]> = {
  tables: ['table', 'tables'],
  staff: ['staff account', 'staff accounts'],
  outlets: ['outlet', 'outlets'],
};
const NEAR_LIMIT_PERCENT = 80;
const inProse = new Intl.ListFormat('en-GB');

/** "1 table", "5 staff accounts". */
export function counted(count: number, resource: Resource): string {
  return `${count} ${NOUNS[resource][count === 1 ? 0 : 1]}`;
}

export function allows(limits: Counts, resource: Resource, count: number): boolean {
  return limits[resource] === UNLIMITED || count <= limits[resource];
}

export function isNearLimit(limits: Counts, resource: Resource, count: number): boolean {
  // Outlets are bought one by one, so being at that limit is the usual state.
  if (resource === 'outlets' || limits[resource] === UNLIMITED) return false;
  return 100 * count >= NEAR_LIMIT_PERCENT * limits[resource];
}

/** What these terms allow of something, and the cheapest way on the same price list to have this many. */
export function wayPastLimit(terms: Terms, resource: Resource, count: number): { message: string; planId?: string } {
  const plan = plansIn(currencyOf(terms)).find(({ limits }) => allows(limits, resource, count));
  const addOn = ADD_ONS['additional-location'];
  const orAddOn = resource === 'outlets' && addOn.planIds.includes(terms.planId) ? `, or add an ${addOn.name},` : '';
  const limit = `${PLANS[terms.planId].name} allows ${counted(limitsOf(terms)[resource], resource)}.`;
  return { message: plan ? `${limit} Change to ${plan.name}${orAddOn} for more.` : limit, planId: plan?.id };
}

/** What must go before these terms will do; null when nothing must. */
export function whatToRemove(terms: Terms, use: Counts): string | null {
  const limits = limitsOf(terms);
  const over = RESOURCES.filter((resource) => !allows(limits, resource, use[resource]));
  if (over.length === 0) return null;
  const list = (count: (resource: Resource) => number): string =>
    inProse.format(over.map((resource) => counted(count(resource), resource)));
  const addOn = ADD_ONS['additional-location'];
  const orAddOn = addOn.planIds.includes(terms.planId) ? `, or take ${use.outlets - 1} of ${addOn.name}` : '';
  return [
    `${PLANS[terms.planId].name} allows ${list((resource) => limits[resource])},`,
    `and you have ${list((resource) => use[resource])}.`,
    `Remove ${list((resource) => use[resource] - limits[resource])} first${orAddOn}.`,
  ].join(' ');
}
