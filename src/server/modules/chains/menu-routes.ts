import { pricesNotSet } from '../../../domain/menu/overrides.ts';
import { can } from '../../../domain/staff/permissions.ts';
import {
  getMenuStanding,
  getOutletMenu,
  type OutletMenu,
  updateOutletMenu,
  updateOutletMenus,
} from '../../../protocol/routes/outlet-menus.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { reachesMasterMenu } from '../../platform/auth/master-menu.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import { loadMenu, loadOverrides } from '../menu/queries.ts';
import { loadOutlets, outletAmong } from '../outlets/outlets.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { editOverrides, masterCurrency, overrideView } from './overrides.ts';

async function outletMenu(scope: Scope, caller: Caller, outletId: string): Promise<OutletMenu> {
  const [outlets, overrides] = await Promise.all([loadOutlets(scope, null), loadOverrides(scope, outletId)]);
  const { currency } = outletAmong(outlets, caller, outletId).settings;
  return {
    outlet_id: outletId,
    currency_code: currency,
    master_currency_code: masterCurrency(outlets),
    prices_not_set: currency === masterCurrency(outlets) ? [] : pricesNotSet(await loadMenu(scope), overrides),
    overrides: [...overrides].map(overrideView),
  };
}

export const outletMenuRoutes: Route[] = [
  route(getOutletMenu, ({ scope, caller, params }) => outletMenu(scope, caller, params.id)),

  route(updateOutletMenu, async ({ scope, caller, params, body, nowMs }) => {
    await lockTenant(scope);
    const { id } = outletAmong(await loadOutlets(scope, null), caller, params.id);
    await editOverrides(scope, id, body.overrides, nowMs);
    return outletMenu(scope, caller, id);
  }),

  route(updateOutletMenus, async ({ scope, caller, body, nowMs }) => {
    await lockTenant(scope);
    const all = await loadOutlets(scope, null);
    const ids = body.outlets.map(({ id }, index) => outletAmong(all, caller, id, `outlets.${index}.id`).id);
    // Outlets are locked in the order of their ids.
    const inOrder = [...body.outlets.entries()].sort(([, a], [, b]) => Number(a.id > b.id) - Number(a.id < b.id));
    for (const [index, { id, overrides }] of inOrder)
      await editOverrides(scope, id, overrides, nowMs, `outlets.${index}.overrides`);
    return { outlet_ids: [...new Set(ids)] };
  }),

  reportRoute(getMenuStanding, async ({ scope, caller }) => {
    const [all, counts] = await Promise.all([
      loadOutlets(scope, null),
      scope
        .select('menu_overrides')
        .select(({ fn }) => ['outlet_id', fn.countAll<number>().as('count')])
        .groupBy('outlet_id')
        .execute(),
    ]);
    const outlets = all.filter(({ id }) => caller.outletIds?.includes(id) ?? true);
    const abroad = outlets.filter(({ settings }) => settings.currency !== masterCurrency(all) && !settings.closedAt);
    const unset = new Map<string, number>();
    if (abroad.length > 0) {
      const master = await loadMenu(scope);
      for (const { id } of abroad) unset.set(id, pricesNotSet(master, await loadOverrides(scope, id)).length);
    }
    return {
      master_currency_code: masterCurrency(all),
      may_change_master: can(caller, 'menu.manage') && (await reachesMasterMenu(scope, caller)),
      outlets: outlets.map(({ id }) => ({
        id,
        overrides: counts.find((row) => row.outlet_id === id)?.count ?? 0,
        prices_not_set: unset.get(id) ?? 0,
      })),
    };
  }),
];
