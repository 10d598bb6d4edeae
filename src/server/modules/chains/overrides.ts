import type { Menu } from '../../../domain/menu/menu.ts';
import type { Override, OwnPrice } from '../../../domain/menu/overrides.ts';
import { toPercent } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { DEFAULT_CURRENCY } from '../../../domain/money/currency.ts';
import type { OverrideEdit, OverrideView } from '../../../protocol/routes/outlet-menus.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { pricesOf } from '../menu/item-view.ts';
import { loadMenu, loadOverrides } from '../menu/queries.ts';
import { saveOverrides } from '../menu/store.ts';
import type { Outlet } from '../outlets/outlets.ts';
import { tellOfOverrides } from './menu-news.ts';

/** `outlets` is all of them, oldest first. */
export function masterCurrency(outlets: readonly Outlet[]): Currency {
  return outlets[0]?.settings.currency ?? DEFAULT_CURRENCY;
}

export function overrideView([id, own]: [string, Override]): OverrideView {
  return {
    id,
    prices: Object.entries(own.prices ?? {}).map(([pricedId, price]) => ({ id: pricedId, ...pricesOf(price) })),
    on_menu: own.onMenu ?? null,
    tax_rate: own.taxRatePpm === undefined ? null : toPercent(own.taxRatePpm),
    station: own.station ?? null,
  };
}

interface Subject {
  name: string;
  isItem: boolean;
  pricedIds: string[];
}

function subjectsOf({ items, optionGroups }: Menu): Map<string, Subject> {
  const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  return new Map([
    ...items.map(({ id, name, portions }): [string, Subject] => [
      id,
      { name, isItem: true, pricedIds: idsOf(portions) },
    ]),
    ...optionGroups.map(({ id, name, options }): [string, Subject] => [
      id,
      { name, isItem: false, pricedIds: idsOf(options) },
    ]),
  ]);
}

function edited(before: Override, edit: OverrideEdit, subject: Subject, field: string): Override {
  for (const key of ['on_menu', 'tax_rate', 'station'] as const) {
    if (!subject.isItem && (edit[key] ?? null) !== null) throw badInput(`${field}.${key}`, 'Only an item has this');
  }
  // The price of a portion that has left the item goes with it.
  const prices = new Map<string, OwnPrice>(
    Object.entries(before.prices ?? {}).filter(([id]) => subject.pricedIds.includes(id)),
  );
  for (const [index, { id, price, prices: byType }] of (edit.prices ?? []).entries()) {
    const at = `${field}.prices.${index}`;
    if (!subject.pricedIds.includes(id))
      throw notFound(`That ${subject.isItem ? 'portion' : 'option'} of ${subject.name}`, `${at}.id`);
    if (Object.keys(byType ?? {}).length > 0 && (price === null || !subject.isItem)) {
      throw badInput(`${at}.prices`, 'Prices by order type go only with the price of a portion');
    }
    if (price === null) prices.delete(id);
    else prices.set(id, { priceMinor: price, typePricesMinor: byType ?? prices.get(id)?.typePricesMinor ?? {} });
  }
  const changed = <Value>(sent: Value | null | undefined, kept: Value | undefined): Value | undefined =>
    sent === undefined ? kept : (sent ?? undefined);
  return {
    prices: prices.size > 0 ? Object.fromEntries(prices) : undefined,
    onMenu: changed(edit.on_menu, before.onMenu),
    taxRatePpm: changed(edit.tax_rate, before.taxRatePpm),
    station: changed(edit.station, before.station) || undefined,
  };
}

/** The caller holds the tenant. */
export async function editOverrides(
  scope: Scope,
  outletId: string,
  edits: readonly OverrideEdit[],
  nowMs: number,
  field = 'overrides',
): Promise<void> {
  const [subjects, before] = await Promise.all([loadMenu(scope).then(subjectsOf), loadOverrides(scope, outletId)]);
  const after = new Map<string, Override>();
  for (const [index, edit] of edits.entries()) {
    const subject = subjects.get(edit.id);
    if (!subject) throw notFound('That item or option group', `${field}.${index}.id`);
    after.set(edit.id, edited(after.get(edit.id) ?? before.get(edit.id) ?? {}, edit, subject, `${field}.${index}`));
  }
  if (after.size === 0) return;
  await saveOverrides(scope, outletId, after);
  await tellOfOverrides(
    scope,
    outletId,
    [...after.keys()].filter((id) => subjects.get(id)?.isItem),
    nowMs,
  );
}

/** The caller holds the tenant. */
export async function copyOverrides(scope: Scope, from: Outlet, to: Outlet, nowMs: number): Promise<void> {
  const { currency } = from.settings;
  if (currency !== to.settings.currency) {
    throw badInput('copy_menu', `The prices of ${from.settings.name} are in ${currency}`, 'other_currency');
  }
  const [theirs, ours, { items }] = await Promise.all([
    loadOverrides(scope, from.id),
    loadOverrides(scope, to.id),
    loadMenu(scope),
  ]);
  const after = new Map<string, Override>([...[...ours.keys()].map((id): [string, Override] => [id, {}]), ...theirs]);
  await saveOverrides(scope, to.id, after);
  await tellOfOverrides(
    scope,
    to.id,
    items.map(({ id }) => id).filter((id) => after.has(id)),
    nowMs,
  );
}
