import { sql } from 'kysely';
import { noted } from '../../../../domain/audit/entry.ts';
import type { Customer } from '../../../../domain/customer/customer.ts';
import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { type CustomerReading, importCustomers } from '../../../../protocol/routes/history.ts';
import { attempt } from '../../../platform/auth/rate-limits.ts';
import { instantOf } from '../../../platform/clock.ts';
import { inBatches, type Scope } from '../../../platform/database/scope.ts';
import { fileJobs } from '../../../platform/files/file-jobs.ts';
import { preparedRoute, type Route } from '../../../platform/http/route.ts';
import { recordEvent } from '../../audit/record.ts';
import { loadSettings } from '../../outlets/outlets.ts';
import { lockTenant } from '../../outlets/with-outlet.ts';
import { customerOf, type Details } from '../customers.ts';
import { requireWholeRestaurant } from '../whole-restaurant.ts';
import { withBlanksFilled } from './fill-blanks.ts';
import type { CustomerFile, CustomerFileOptions } from './read-customer-file.ts';
import { addCustomers, type Imported, replaceDetails } from './store.ts';

export interface CustomerFileJob {
  bytes: Uint8Array;
  options: CustomerFileOptions;
}

interface Planned extends Imported {
  row: number;
  action: CustomerReading['preview'][number]['action'];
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

function plan({ customers }: CustomerFile, known: ReadonlyMap<string, Customer>, createdAt: string): Planned[] {
  return customers.map(({ id, row, details: given }) => {
    const before = known.get(given.phone);
    if (!before) return { id, row, createdAt, action: 'create', details: given };
    const details = withBlanksFilled(before, given);
    const isSame = (Object.keys(given) as (keyof Details)[]).every((field) => details[field] === before[field]);
    return { id, row, createdAt, action: isSame ? 'unchanged' : 'update', details };
  });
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
    const planned = plan(file, await knownAmong(scope, phones, !dryRun), instantOf(nowMs));
    const those = (wanted: Planned['action']): Planned[] => planned.filter(({ action }) => action === wanted);
    const [created, updated] = [those('create').length, those('update').length];
    if (!dryRun && created + updated > 0) {
      await Promise.all([addCustomers(scope, those('create')), replaceDetails(scope, those('update'))]);
      const particulars = noted({ New: String(created), 'Filled in': String(updated) });
      await recordEvent(call, { kind: 'other', action: 'Imported customers', particulars, outletId: null });
    }
    const { skipped, skippedCount, warnings, sheets, sheet, columns } = file;
    return {
      ...{ dry_run: dryRun, created, updated, unchanged: those('unchanged').length },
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
