import { allowedOf, type Placed, resized, usualLayout } from '../../../domain/dashboard/layout.ts';
import { WIDGETS } from '../../../domain/dashboard/widgets.ts';
import type { LayoutView } from '../../../protocol/routes/dashboard.ts';
import { authorise, type Caller } from '../../platform/auth/caller.ts';
import { replacing, type Scope } from '../../platform/database/scope.ts';
import { outletNames } from '../outlets/outlets.ts';

export async function layoutOf(scope: Scope, caller: Caller): Promise<LayoutView> {
  const row = await scope
    .select('dashboard_layouts')
    .select('widgets')
    .where('staff_id', '=', caller.staffId)
    .executeTakeFirst();
  if (row) return { widgets: allowedOf<Placed>(caller, JSON.parse(row.widgets)), saved: true };
  return { widgets: usualLayout(caller, (await outletNames(scope, caller.outletIds)).length), saved: false };
}

export async function storeLayout(scope: Scope, caller: Caller, asked: readonly Placed[]): Promise<LayoutView> {
  for (const { id } of asked) authorise(caller, WIDGETS[id].needs);
  const widgets = asked.map((widget) => resized(widget, widget));
  await scope
    .insert('dashboard_layouts', [{ staff_id: caller.staffId, widgets: JSON.stringify(widgets) }])
    .onConflict((row) => row.columns(['tenant_id', 'staff_id']).doUpdateSet(replacing('widgets')))
    .execute();
  return { widgets, saved: true };
}

export async function forgetLayout(scope: Scope, caller: Caller): Promise<LayoutView> {
  await scope.delete('dashboard_layouts').where('staff_id', '=', caller.staffId).execute();
  return layoutOf(scope, caller);
}
