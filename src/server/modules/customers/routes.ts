import { noted } from '../../../domain/audit/entry.ts';
import {
  addCustomer,
  eraseCustomer,
  exportCustomer,
  exportCustomers,
  getCustomer,
  getSegments,
  listCustomers,
  listPurchases,
  setConsent,
  setSegments,
  updateCustomer,
} from '../../../protocol/routes/customers.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import { bareRoute, type Call, preparedRoute, type Route, reportRoute, route } from '../../platform/http/route.ts';
import { patched } from '../../platform/patched.ts';
import { erase } from '../../workflows/erase-customer.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { customerById } from './customers.ts';
import { add, noteWish, update } from './edit.ts';
import { customerFile, customersSheet } from './export.ts';
import { importCustomersRoute } from './import/routes.ts';
import { messageRoutes } from './message-routes.ts';
import { purchasesOf, searchCustomers } from './search.ts';
import { loadRules, saveRules, segmentsView } from './segments.ts';
import { findTraces } from './traces.ts';
import { profileOf } from './view.ts';
import { requireWholeRestaurant } from './whole-restaurant.ts';

type Sweeping = Pick<Call<typeof exportCustomer>, 'services' | 'caller'>;

/** A long read across every outlet. */
async function sweep<Result>({ services, caller }: Sweeping, read: (scope: Scope) => Promise<Result>): Promise<Result> {
  await attempt(services, { customerExport: caller.staffId });
  return services.database.report(caller.tenantId, async (scope) => {
    await requireWholeRestaurant(scope, caller);
    return read(scope);
  });
}

function logged(
  call: Call<typeof exportCustomer> | Call<typeof exportCustomers>,
  action: string,
  particulars: Record<string, string>,
): Promise<void> {
  const event = { kind: 'security', action, particulars: noted(particulars), outletId: null } as const;
  return call.services.database.write(call.caller.tenantId, (scope) => recordEvent({ ...call, scope }, event));
}

export const customerRoutes: Route[] = [
  reportRoute(listCustomers, (call) => searchCustomers(call, call.query)),

  route(addCustomer, async (call) => profileOf(call.scope, await add(call, call.body))),

  route(getCustomer, async ({ scope, params }) => profileOf(scope, await customerById(scope, params.id))),

  route(updateCustomer, async (call) => profileOf(call.scope, await update(call, call.params.id, call.body))),

  route(setConsent, async (call) => profileOf(call.scope, await noteWish(call, call.params.id, call.body))),

  route(listPurchases, (call) => purchasesOf(call, call.params.id, call.query)),

  reportRoute(getSegments, segmentsView),

  route(setSegments, async ({ scope, caller, body }) => {
    await requireWholeRestaurant(scope, caller);
    await lockTenant(scope);
    const rules = patched(await loadRules(scope), body);
    await saveRules(scope, rules);
    return rules;
  }),

  bareRoute(exportCustomers, async (call) => {
    const sheet = await sweep(call, (scope) => customersSheet({ ...call, scope }, call.query));
    await logged(call, 'Exported customers', { Customers: String(sheet.rows.length) });
    const content = await writeSheet(sheet, 'csv');
    return { contentType: 'text/csv; charset=utf-8', fileName: 'customers.csv', content };
  }),

  bareRoute(exportCustomer, async (call) => {
    const file = await sweep(call, (scope) => customerFile(scope, call.params.id, call.nowMs));
    await logged(call, "Exported a customer's data", { Customer: call.params.id });
    const content = Buffer.from(JSON.stringify(file, null, 2));
    return { contentType: 'application/json; charset=utf-8', fileName: 'customer.json', content };
  }),

  preparedRoute(
    eraseCustomer,
    (call) => sweep(call, async (scope) => findTraces(scope, await customerById(scope, call.params.id))),
    async (call, traces) => {
      const erased = await erase(call, call.params.id, traces);
      const particulars = noted({ Customer: erased.id, 'Invoices kept': String(erased.invoices_kept) });
      await recordEvent(call, { kind: 'security', action: 'Erased a customer', particulars, outletId: null });
      return erased;
    },
  ),

  importCustomersRoute,

  ...messageRoutes,
];
