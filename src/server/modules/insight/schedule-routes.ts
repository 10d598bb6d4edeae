import { addDays, type DayRules } from '../../../domain/outlet/business-date.ts';
import { periodAround } from '../../../domain/reports/calendar.ts';
import { REPORT_LIMITS } from '../../../domain/reports/catalogue.ts';
import {
  addReportSchedule,
  getReportSchedules,
  removeReportSchedule,
  type ScheduleBody,
  type ScheduleView,
  updateReportSchedule,
} from '../../../protocol/routes/report-catalogue.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, limitReached, notFound } from '../../platform/http/refusal.ts';
import { type Route, route, type ScopedCall } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { hasAdvancedAnalytics, requireAdvancedAnalytics } from '../billing/advanced-analytics.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { checkAsked } from './asked.ts';
import { type Reader, readersAt, recipientsOf, type Schedule, sendingDate } from './schedules.ts';

function schedulesAt({ shared, tenantId }: Scope, outletId: string): Promise<Schedule[]> {
  return shared
    .selectFrom('report_schedules')
    .selectAll()
    .where('restaurant_id', '=', tenantId)
    .where('outlet_id', '=', outletId)
    .orderBy('id')
    .execute();
}

function personView({ id, name }: Reader): ScheduleView['recipients'][number] {
  return { id, name };
}

function scheduleView(schedule: Schedule, readers: readonly Reader[]): ScheduleView {
  const { id, report, channel, frequency, hour, format, last_sent_at } = schedule;
  return {
    ...{ id, report, channel, frequency, hour, format, last_sent_at },
    recipients: recipientsOf(schedule, readers).map(personView),
    next_on: addDays(periodAround(frequency, addDays(schedule.done_to, 1)).to, 1),
  };
}

/** Nothing that has already fallen due is owed, and nothing that has been sent is owed again. */
function doneTo(body: ScheduleBody, rules: DayRules, nowMs: number, before: Schedule | undefined): string {
  if (before?.frequency === body.frequency) return before.done_to;
  return addDays(sendingDate(body, rules, nowMs), -1);
}

async function save(call: ScopedCall<typeof addReportSchedule>, id?: string): Promise<ScheduleView> {
  const { scope, caller, body, nowMs } = call;
  await requireAdvancedAnalytics(call);
  return withOutlet(scope, caller.outletId, async ({ id: outletId, settings }) => {
    const [schedules, readers] = await Promise.all([schedulesAt(scope, outletId), readersAt(scope, outletId, nowMs)]);
    const before = schedules.find((one) => one.id === id);
    if (id !== undefined && !before) throw notFound('That mailed report');
    const most = REPORT_LIMITS.schedulesPerOutlet;
    if (!before && schedules.length >= most) throw limitReached('report', most, 'mailed reports at one outlet');
    checkAsked(caller, body);
    const chosen = new Set(body.staff_ids);
    const fields = { ...body, staff_ids: JSON.stringify([...chosen]), check_at_ms: nowMs };
    const schedule: Schedule = {
      ...(before ?? { id: newId(), restaurant_id: scope.tenantId, outlet_id: outletId, last_sent_at: null }),
      ...{ ...fields, done_to: doneTo(body, settings, nowMs, before) },
    };
    if (recipientsOf(schedule, readers).length < chosen.size) {
      throw badInput('staff_ids', 'Choose only staff who can sign in and read this report at this outlet');
    }
    if (before) {
      // The job may be moving `done_to` just now, so it is written only if it has to change.
      const changed = schedule.done_to === before.done_to ? fields : { ...fields, done_to: schedule.done_to };
      await scope.shared.updateTable('report_schedules').set(changed).where('id', '=', before.id).execute();
    } else await scope.shared.insertInto('report_schedules').values(schedule).execute();
    return scheduleView(schedule, readers);
  });
}

export const scheduleRoutes: Route[] = [
  route(getReportSchedules, async ({ services, scope, caller: { outletId }, nowMs }) => {
    const [schedules, readers] = await Promise.all([schedulesAt(scope, outletId), readersAt(scope, outletId, nowMs)]);
    return {
      schedules: schedules.map((one) => scheduleView(one, readers)),
      people: readers.map(personView),
      in_plan: await hasAdvancedAnalytics({ services, scope }),
    };
  }),

  route(addReportSchedule, (call) => save(call)),

  route(updateReportSchedule, (call) => save(call, call.params.id)),

  route(removeReportSchedule, async ({ scope, caller, params: { id } }) => {
    const row = await scope.shared
      .deleteFrom('report_schedules')
      .where('restaurant_id', '=', scope.tenantId)
      .where('outlet_id', '=', caller.outletId)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    if (!row) throw notFound('That mailed report');
    return { id, deleted: true as const };
  }),
];
