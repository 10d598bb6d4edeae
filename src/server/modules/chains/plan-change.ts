import { DAY_MS } from '../../../domain/durations.ts';
import type { Menu } from '../../../domain/menu/menu.ts';
import { menuAt, type Override, type Overrides } from '../../../domain/menu/overrides.ts';
import {
  CHANGE_LIMITS,
  type ChangeLine,
  masterAfter,
  overridesAfter,
  type Priced,
  pricedIn,
  pricesByPercentage,
} from '../../../domain/menu/planned-change.ts';
import { MAX_AMOUNT_MINOR } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { instantOn } from '../../../domain/time/wall-times.ts';
import type { ChangePlan } from '../../../protocol/routes/menu-changes.ts';
import { requireMasterMenu } from '../../platform/auth/master-menu.ts';
import { instantOf } from '../../platform/clock.ts';
import { badInput, limitReached, notFound } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadMenu, loadOverrides } from '../menu/queries.ts';
import { loadOutlets, type Outlet, outletAmong } from '../outlets/outlets.ts';
import { waitingChanges } from './changes.ts';
import { masterCurrency } from './overrides.ts';

/** What a plan comes to for one outlet, or with none for the master. */
export interface Planned {
  currency: Currency;
  lines: ChangeLine[];
  /** Later changes were priced without this one, so they may take a rise back. */
  replacedBy: string[];
  outlet: Outlet | null;
  dueAt: string;
  localTime: string;
  timeZone: string;
}

function timing(
  { at }: ChangePlan,
  settings: OutletSettings,
  nowMs: number,
): Pick<Planned, 'dueAt' | 'localTime' | 'timeZone'> {
  const { timeZone, name } = settings;
  const dueMs = at ? instantOn(at.date, at.time, timeZone) : nowMs;
  if (at && dueMs <= nowMs) throw badInput('at', `That time has already passed at ${name}`);
  if (dueMs > nowMs + CHANGE_LIMITS.daysAhead * DAY_MS)
    throw badInput('at', `At most ${CHANGE_LIMITS.daysAhead} days ahead`);
  const { calendarDate, localTime } = stampAt(dueMs, settings);
  return { dueAt: instantOf(dueMs), localTime: `${calendarDate}T${localTime}`, timeZone };
}

function requireKnown({ percentage, prices, items }: ChangePlan, master: Menu): void {
  const check = (
    known: readonly { id: string }[],
    asked: readonly string[],
    what: string,
    field: (index: number) => string,
  ): void => {
    const ids = new Set(known.map(({ id }) => id));
    const index = asked.findIndex((id) => !ids.has(id));
    if (index >= 0) throw notFound(what, field(index));
  };
  check(master.categories, percentage?.category_ids ?? [], 'That category', () => 'percentage.category_ids');
  check(
    pricedIn(master),
    prices.map(({ id }) => id),
    'That portion or option',
    (index) => `prices.${index}.id`,
  );
  check(
    master.items,
    items.map(({ id }) => id),
    'That menu item',
    (index) => `items.${index}.id`,
  );
}

function priceLines(
  { percentage, prices }: ChangePlan,
  master: Menu,
  overrides: Overrides,
  isAbroad: boolean,
): ChangeLine[] {
  const typed = new Map(prices.map(({ id, price }) => [id, price]));
  const isCovered = ({ categoryId }: Priced): boolean =>
    categoryId === null ? Boolean(percentage?.options) : (percentage?.category_ids?.includes(categoryId) ?? true);
  return pricedIn(menuAt(master, overrides)).flatMap((priced): ChangeLine[] => {
    const { subjectId, id, name, price: from } = priced;
    // Its figures are in the master's currency, so none of them is kept, and the same figure is still news.
    const isUnset = isAbroad && !overrides.get(subjectId)?.prices?.[id];
    const priceMinor = typed.get(id);
    let to = from;
    if (priceMinor !== undefined) to = { priceMinor, typePricesMinor: isUnset ? {} : from.typePricesMinor };
    else if (percentage && isCovered(priced)) {
      const { percent: changePpm, round_to: stepMinor, rounding } = percentage;
      to = pricesByPercentage(from, { changePpm, stepMinor, rounding });
    }
    if (Math.max(to.priceMinor, ...Object.values(to.typePricesMinor)) > MAX_AMOUNT_MINOR) {
      throw badInput('percentage.percent', `The price of ${name} would be too large`);
    }
    const isSame = JSON.stringify(to) === JSON.stringify(from) && !(isUnset && priceMinor !== undefined);
    return isSame ? [] : [{ kind: 'price', subjectId, id, name, from, to }];
  });
}

function menuLines({ items }: ChangePlan, master: Menu, overrides: Overrides): ChangeLine[] {
  const wanted = new Map(items.map(({ id, on_menu }) => [id, on_menu]));
  return master.items.flatMap(({ id, name, offMenu }): ChangeLine[] => {
    const onMenu = wanted.get(id);
    const isSame = onMenu === undefined || onMenu === (overrides.get(id)?.onMenu ?? !offMenu);
    return isSame ? [] : [{ kind: 'menu', subjectId: id, name, onMenu }];
  });
}

/** It starts from the menu as it will be at that time, so that "on in June" and "off in July" can both be planned in May. */
export async function planChange({ scope, caller, nowMs }: Request, plan: ChangePlan): Promise<Planned[]> {
  if (plan.outlet_ids === null) await requireMasterMenu(scope, caller);
  const [outlets, today, waiting] = await Promise.all([
    loadOutlets(scope, null),
    loadMenu(scope),
    waitingChanges(scope),
  ]);
  const targets = plan.outlet_ids
    ? [...new Set(plan.outlet_ids)].map((id) => outletAmong(outlets, caller, id, 'outlet_ids'))
    : [null];
  const currencyOf = (outlet: Outlet | null): Currency => outlet?.settings.currency ?? masterCurrency(outlets);
  if (plan.prices.length > 0 && new Set(targets.map(currencyOf)).size > 1) {
    throw badInput(
      'outlet_ids',
      'These outlets have different currencies, so give each its own prices',
      'other_currency',
    );
  }
  requireKnown(plan, today);

  const planned: Planned[] = [];
  let count = 0;
  for (const outlet of targets) {
    const when = timing(plan, (outlet ?? outletAmong(outlets, caller, caller.outletId)).settings, nowMs);
    const earlier = (outletId: string | null): ChangeLine[] =>
      waiting.flatMap(({ row, lines }) => (row.outlet_id === outletId && row.due_at <= when.dueAt ? lines : []));
    const master = masterAfter(today, earlier(null));
    const own = outlet ? await loadOverrides(scope, outlet.id) : new Map<string, Override>();
    const overrides = outlet ? new Map([...own, ...overridesAfter(own, earlier(outlet.id))]) : own;
    const currency = currencyOf(outlet);
    const lines = [
      ...menuLines(plan, master, overrides),
      ...priceLines(plan, master, overrides, currency !== masterCurrency(outlets)),
    ];
    count += lines.length;
    if (count > CHANGE_LIMITS.lines) throw limitReached('outlet_ids', CHANGE_LIMITS.lines, 'prices in one change');
    const pricedIds = new Set(lines.flatMap((line) => (line.kind === 'price' ? line.id : [])));
    const replacedBy = waiting
      .filter(({ row }) => row.outlet_id === (outlet?.id ?? null) && row.due_at > when.dueAt)
      .filter((later) => later.lines.some((line) => line.kind === 'price' && pricedIds.has(line.id)))
      .map(({ row }) => row.name);
    planned.push({ outlet, currency, lines, replacedBy, ...when });
  }
  return planned;
}
