import { startingSettings, withSettingsOf } from '../../../domain/outlet/copy-settings.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import {
  closeOutlet,
  copyOutletSettings,
  createOutlet,
  type OutletView,
  reopenOutlet,
  updateOutlet,
} from '../../../protocol/routes/restaurant.ts';
import { authorise, forbidden } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Request } from '../../workflows/counter.ts';
import { withinPlan } from '../billing/plan-limits.ts';
import { addOutlet, loadOutlets, type Outlet, outletAmong, saveSettings } from '../outlets/outlets.ts';
import { changedSettings, outletView } from '../outlets/settings-view.ts';
import { lockTenant, type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { clearBookings, requireIdle } from './closing.ts';
import { copyOverrides } from './overrides.ts';

async function holdOutlets(scope: Scope): Promise<Outlet[]> {
  await lockTenant(scope);
  return loadOutlets(scope, null);
}

async function changeOutlet(
  { scope, caller }: Request,
  id: string,
  change: (outlet: OutletTx, all: Outlet[]) => Promise<OutletSettings>,
): Promise<OutletView> {
  const all = await holdOutlets(scope);
  return withOutlet(scope, outletAmong(all, caller, id).id, async (outlet) => {
    const settings = await change(outlet, all);
    await saveSettings(outlet, settings);
    if (settings.closedAt !== outlet.settings.closedAt) outlet.changed('menu');
    return outletView({ id, settings });
  });
}

export const outletChangeRoutes: Route[] = [
  route(createOutlet, async (call) => {
    const { scope, caller, nowMs } = call;
    const { copy_from: sourceId = caller.outletId, copy_menu: copiesMenu, ...own } = call.body;
    if (caller.outletIds) throw forbidden('Only an owner of every outlet may add one');
    const source = outletAmong(await holdOutlets(scope), caller, sourceId, 'copy_from');
    const settings = changedSettings(startingSettings(own.name, source.settings, own.currency_code), own);
    const id = await withinPlan(call, () => addOutlet(scope, settings, nowMs));
    if (copiesMenu) await copyOverrides(scope, source, { id, settings }, nowMs);
    return outletView({ id, settings });
  }),

  route(updateOutlet, (call) =>
    changeOutlet(call, call.params.id, async ({ settings }) => changedSettings(settings, call.body)),
  ),

  route(copyOutletSettings, async (call) => {
    const { scope, caller, params, body, nowMs } = call;
    const all = await holdOutlets(scope);
    const [target, source] = [
      outletAmong(all, caller, params.id),
      outletAmong(all, caller, body.copy_from, 'copy_from'),
    ];
    const { name, currency } = source.settings;
    if (source === target) throw badInput('copy_from', 'Choose another outlet');
    if (currency !== target.settings.currency) {
      throw badInput('copy_from', `The taxes and charges of ${name} are for ${currency}`, 'other_currency');
    }
    if (body.copy_menu) {
      authorise(caller, 'menu.manage');
      await copyOverrides(scope, source, target, nowMs);
    }
    return changeOutlet(call, target.id, async ({ settings }) => withSettingsOf(settings, source.settings));
  }),

  route(closeOutlet, (call) =>
    withinPlan(call, () =>
      changeOutlet(call, call.params.id, async (outlet, all) => {
        if (outlet.settings.closedAt) return outlet.settings;
        if (all.every(({ id, settings }) => id === outlet.id || settings.closedAt)) {
          throw clash('id', 'last_outlet', 'A restaurant keeps at least one outlet open');
        }
        await requireIdle(outlet);
        await clearBookings(call.services, outlet, call.query.cancel_bookings ?? false, call.nowMs);
        return { ...outlet.settings, closedAt: instantOf(call.nowMs) };
      }),
    ),
  ),

  route(reopenOutlet, (call) =>
    withinPlan(call, () =>
      changeOutlet(call, call.params.id, async ({ settings }) => ({ ...settings, closedAt: undefined })),
    ),
  ),
];
