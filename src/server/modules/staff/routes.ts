import {
  createStaff,
  deleteStaff,
  getStaff,
  listStaff,
  type StaffView,
  updateStaff,
} from '../../../protocol/routes/staff.ts';
import { outletIdsOf } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { preparedRoute, type Route, route } from '../../platform/http/route.ts';
import { changeStaff, hashSecrets, hireStaff, removeStaff } from '../../workflows/manage-staff.ts';
import { accountsOfTenant } from '../accounts/users.ts';
import { withinPlan } from '../billing/plan-limits.ts';
import { colleaguesOf, findColleague, type Staff } from './staff.ts';

async function presenter(scope: Scope): Promise<(staff: Staff) => StaffView> {
  const emails = new Map((await accountsOfTenant(scope)).map(({ staff_id, email }) => [staff_id, email]));
  return (staff) => ({
    id: staff.id,
    name: staff.name,
    role: staff.role,
    email: emails.get(staff.id) ?? null,
    has_pin: staff.pin_hash !== null,
    outlet_ids: outletIdsOf(staff),
  });
}

async function view(scope: Scope, staff: Staff): Promise<StaffView> {
  return (await presenter(scope))(staff);
}

export const staffRoutes: Route[] = [
  route(listStaff, async ({ scope, caller, query }) =>
    sliceOf((await colleaguesOf(scope, caller)).map(await presenter(scope)), query),
  ),

  route(getStaff, async ({ scope, caller, params }) => view(scope, await findColleague(scope, caller, params.id))),

  preparedRoute(
    createStaff,
    ({ services, caller, body }) => hashSecrets(services, caller.tenantId, body),
    async (call, secrets) => {
      const { scope, caller, body, nowMs } = call;
      return view(scope, await withinPlan(call, () => hireStaff(scope, caller, { ...body, ...secrets }, nowMs)));
    },
  ),

  preparedRoute(
    updateStaff,
    ({ services, caller, body }) => hashSecrets(services, caller.tenantId, body),
    async ({ scope, caller, params: { id }, body, nowMs }, secrets) => {
      if (id === caller.staffId) {
        const { email } = await view(scope, await findColleague(scope, caller, id));
        if (body.password !== undefined || (body.email ?? email) !== email) {
          throw badInput(body.password ? 'password' : 'email', 'Change your own email or password in your profile');
        }
      }
      return view(scope, await changeStaff(scope, caller, id, { ...body, ...secrets }, nowMs));
    },
  ),

  route(deleteStaff, async ({ scope, caller, params: { id }, nowMs }) => {
    await removeStaff(scope, caller, id, nowMs);
    return { id, deleted: true as const };
  }),
];
