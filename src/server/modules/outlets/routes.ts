import { getSettings, listOutlets, updateSettings } from '../../../protocol/routes/restaurant.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { loadOutlets, loadSettings, outletNames, saveSettings } from './outlets.ts';
import { changedSettings, outletView, settingsView } from './settings-view.ts';
import { lockTenant, withOutlet } from './with-outlet.ts';

export const outletRoutes: Route[] = [
  route(getSettings, async ({ scope, caller: { outletId }, nowMs }) =>
    settingsView(outletId, await loadSettings(scope, outletId), nowMs),
  ),

  route(updateSettings, async ({ scope, caller: { outletId }, body, nowMs }) => {
    await lockTenant(scope);
    // A restaurant with one outlet has one name.
    if (body.name !== undefined && (await outletNames(scope, null)).length === 1) {
      await scope.shared.updateTable('tenants').set({ name: body.name }).where('id', '=', scope.tenantId).execute();
    }
    return withOutlet(scope, outletId, async (outlet) => {
      const settings = changedSettings(outlet.settings, body);
      await saveSettings(outlet, settings);
      return settingsView(outletId, settings, nowMs);
    });
  }),

  route(listOutlets, async ({ scope, caller, query }) =>
    sliceOf((await loadOutlets(scope, caller.outletIds)).map(outletView), query),
  ),
];
