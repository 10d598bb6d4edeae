import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { noted } from '../../../../domain/audit/entry.ts';
import type { Customer } from '../../../../domain/customer/customer.ts';
import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { type CustomerReading, importCustomers } from '../../../../protocol/routes/history.ts';
import { attempt } from '../../../platform/auth/rate-limits.ts';
import { instantOf } from '../../../platform/clock.ts';
import { inBatches, replacing, type Scope } from '../../../platform/database/scope.ts';
import { fileJobs } from '../../../platform/files/file-jobs.ts';
import { preparedRoute, type Route } from '../../../platform/http/route.ts';
import { newId } from '../../../platform/ids.ts';
import { recordEvent } from '../../audit/record.ts';
import { loadSettings } from '../../outlets/outlets.ts';
import { lockTenant } from '../../outlets/with-outlet.ts';
import { customerOf, type Details, searchText } from '../customers.ts';
import { requireWholeRestaurant } from '../whole-restaurant.ts';
import { withBlanksFilled } from './fill-blanks.ts';
import type { CustomerFile, CustomerFileOptions } from './read-customer-file.ts';

export interface CustomerFileJob {
  bytes: Uint8Array;
  options: CustomerFileOptions;
}

interface Planned {
  row: number;
  action: CustomerReading['preview'][number]['action'];
  details: Details;
}

const inWorker = fileJobs<CustomerFileJob, CustomerFile>('customer-file-worker', import.meta.url);

/** Locked, unless it is only to look. */
async function knownAmong(scope: Scope, phones: string[], lock: boolean): Promise<Map<string, Customer>> {
  const rows = await inBatches(phones.toSorted(), (keys) =>
    lock
      ? scope.update('customers').set({ visits: sql`visits` }).where('phone_key', 'in', keys).returningAll()
      : scope.select('customers').selectAll().where('phone_key', 'in', keys),
  );
  return new Map(rows.map((row) => [row.phone_key, customerOf(row)]));
}

function plan({ customers }: CustomerFile, known: ReadonlyMap<string, Customer>): Planned[] {
  return customers.map(({ row, details: given }) => {
    const before = known.get(given.phone);
    if (!before) return { row, action: 'create', details: given };
    const details = withBlanksFilled(before, given);
    return { row, action: isDeepStrictEqual(details, before) ? 'unchanged' : 'update', details };
  });
}

async function save(scope: Scope, planned: readonly Planned[], nowMs: number): Promise<void> {
  const rowsFor = (wanted: Planned['action']): Parameters<typeof scope.insert<'customers'>>[1] =>
    planned
      .filter(({ action }) => action === wanted)
      .map(({ details }) => {
        const { phone, name, email, allergies, notes, birthday, addresses } = details;
        return {
          ...{ id: newId(), phone_key: phone, name, email, allergies, notes, birthday },
          ...{ by_mail: 0, by_sms: 0, visits: 0, last_visit_date: '', created_at: instantOf(nowMs) },
          ...{ addresses: JSON.stringify(addresses), search_text: searchText(details) },
        } as const;
      });
  const filled = replacing('name', 'email', 'allergies', 'notes', 'birthday', 'addresses', 'search_text');
  // A till may meet one of the new guests at this very moment, and what it learnt stands.
  await inBatches(rowsFor('create'), (rows) =>
    scope.insert('customers', rows).onConflict((taken) => taken.doNothing()),
  );
  await inBatches(rowsFor('update'), (rows) =>
    scope
      .insert('customers', rows)
      .onConflict((taken) => taken.columns(['tenant_id', 'phone_key']).doUpdateSet(filled)),
  );
}

export const importCustomersRoute: Route = preparedRoute(
  importCustomers,
  async ({ services, caller, body, query: { mapping, sheet, date_order: dateOrder } }) => {
    const { country } = await services.database.read(caller.tenantId, async (scope) => {
      await requireWholeRestaurant(scope, caller);
      return loadSettings(scope, caller.outletId);
    });
    await attempt(services, { import: caller.tenantId });
    return inWorker({ bytes: body, options: { country, mapping, sheet, dateOrder } });
  },
  async (call, file) => {
    const { scope, query, nowMs } = call;
    const dryRun = query.dry_run ?? false;
    if (!dryRun) await lockTenant(scope);
    const phones = file.customers.map(({ details }) => details.phone);
    const planned = plan(file, await knownAmong(scope, phones, !dryRun));
    const count = (wanted: Planned['action']): number => planned.filter(({ action }) => action === wanted).length;
    const [created, updated] = [count('create'), count('update')];
    if (!dryRun && created + updated > 0) {
      await save(scope, planned, nowMs);
      const particulars = noted({ New: String(created), 'Filled in': String(updated) });
      await recordEvent(call, { kind: 'other', action: 'Imported customers', particulars, outletId: null });
    }
    const { skipped, skippedCount, warnings, sheets, sheet, columns } = file;
    return {
      ...{ dry_run: dryRun, created, updated, unchanged: count('unchanged') },
      ...{ skipped, skipped_count: skippedCount, warnings, sheets, sheet, columns },
      preview: planned
        .slice(0, IMPORT_LIMITS.previewRows)
        .map(({ row, action, details: { phone, name, email, birthday } }) => ({
          row,
          action,
          phone,
          name,
          email,
          birthday,
        })),
    };
  },
);
