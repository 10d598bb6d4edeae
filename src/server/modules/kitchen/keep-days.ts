import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import { type Database, NO_TENANT } from '../../platform/database/database.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import type { Services } from '../../platform/services.ts';
import { ALL_TIME } from '../books/day-totals.ts';
import { loadOutlets, type Outlet } from '../outlets/outlets.ts';
import { readDayTimes } from './day-times.ts';
import { datesChanged, datesKept, markOf, rulesOf } from './kept-days.ts';

type Mark = Rows['kitchen_marks'];

/** Locks the mark and moves it. False if another server has moved it first. */
async function moveMark(scope: Scope, from: Mark | undefined, to: Mark): Promise<boolean> {
  const moved = await scope
    .insert('kitchen_marks', [to])
    .onConflict((mark) =>
      mark
        .columns(['tenant_id', 'outlet_id'])
        .doUpdateSet(replacing('position', 'rules'))
        .where('kitchen_marks.position', '=', from?.position ?? -1)
        .where('kitchen_marks.rules', '=', from?.rules ?? ''),
    )
    .returning('position')
    .executeTakeFirst();
  return moved !== undefined;
}

/** Forgets the days whose orders have changed, and gives the new mark. Null if another server is at it. */
async function forgetChanged(database: Database, tenantId: string, outlet: Outlet): Promise<Mark | null> {
  // The position is read first, so that a change in between is seen twice rather than never.
  const { from, to, changed } = await database.read(tenantId, async (scope) => {
    const head = await scope.select('outlets').select('position').where('id', '=', outlet.id).executeTakeFirstOrThrow();
    const from = await markOf(scope, outlet.id);
    const to = { outlet_id: outlet.id, position: head.position, rules: rulesOf(outlet) };
    return { from, to, changed: await datesChanged(scope, outlet, from) };
  });
  if (from?.position === to.position && changed) return to;
  return database.write(tenantId, async (scope) => {
    if (!(await moveMark(scope, from, to))) return null;
    const days = scope.delete('kitchen_days').where('outlet_id', '=', outlet.id);
    await (changed ? inBatches([...changed], (some) => days.where('business_date', 'in', some)) : days.execute());
    return to;
  });
}

async function keepDaysOf(
  { database, clock }: Services,
  tenantId: string,
  outlet: Outlet,
  stopping?: AbortSignal,
): Promise<void> {
  const mark = await forgetChanged(database, tenantId, outlet);
  if (!mark) return;
  const ended = { ...ALL_TIME, to: addDays(stampAt(clock(), outlet.settings).businessDate, -1) };
  const dates = await database.report(tenantId, (scope) => datesKept(scope, outlet.id, ended));
  for (const { date } of dates.filter(({ isKept }) => !isKept)) {
    if (stopping?.aborted) return;
    const began = performance.now();
    const { orders, times } = await database.report(tenantId, (scope) => readDayTimes(scope, outlet, date));
    const isSaved = await database.write(tenantId, async (scope) => {
      if (!(await moveMark(scope, mark, mark))) return false;
      await scope
        .insert('kitchen_days', [{ outlet_id: outlet.id, business_date: date, orders, times: JSON.stringify(times) }])
        .onConflict((day) =>
          day.columns(['tenant_id', 'outlet_id', 'business_date']).doUpdateSet(replacing('orders', 'times')),
        )
        .execute();
      return true;
    });
    if (!isSaved) return;
    // Resting as long as it worked leaves the tills at least half of the server.
    await sleep(performance.now() - began);
  }
}

/** Keeps the times of each business date that has ended, so that a report need not parse its orders. */
export async function keepKitchenDays(services: Services, stopping?: AbortSignal): Promise<void> {
  const { database, log } = services;
  const tenants = await database.read(NO_TENANT, ({ shared }) =>
    shared.selectFrom('tenants').select('id').where('demo_expires_at', 'is', null).execute(),
  );
  for (const { id: tenant } of tenants) {
    if (stopping?.aborted) return;
    try {
      for (const outlet of await database.read(tenant, (scope) => loadOutlets(scope, null))) {
        await keepDaysOf(services, tenant, outlet, stopping);
      }
    } catch (error) {
      log.error({ err: error, tenant }, 'keeping kitchen times for reports failed');
    }
  }
}
