import { HOUR_MS, MINUTE_MS } from '../../../domain/durations.ts';
import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { periodsOwed } from '../../../domain/reports/calendar.ts';
import { can, type Rights } from '../../../domain/staff/permissions.ts';
import type { Dates } from '../../../domain/time/leave.ts';
import { instantOf } from '../../platform/clock.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { type Mail, queueMail } from '../../platform/mail/queue.ts';
import type { Services } from '../../platform/services.ts';
import { hasAdvancedAnalytics } from '../billing/advanced-analytics.ts';
import { loadSettings, type Outlet } from '../outlets/outlets.ts';
import { makeReport } from './catalogue.ts';
import { fitsPdf, reportFile } from './files.ts';
import { readersAt, recipientsOf, type Schedule, sendingDate, sendingTime } from './schedules.ts';
import { datesInWords, headlinesInWords, scopeInWords } from './wording.ts';

const SCHEDULES_AT_A_TIME = 100;
/** How long others leave a schedule to the server that took it, and so how soon a failure is tried again. */
const LEASE_MS = 10 * MINUTE_MS;
const MINUTES_A_DAY = 24 * 60;

/** Readers with the same sight get the same file. */
function sightOf(rights: Rights): string {
  return (['stock.read', 'pay.read', 'payouts.check'] as const).filter((one) => can(rights, one)).join();
}

/** At its sending time, but within the hour in any case, since the outlet's zone or its clocks may change. */
function nextCheckMs(schedule: Schedule, rules: DayRules, nowMs: number): number {
  const minutesOf = (time: string): number => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));
  const ahead = minutesOf(sendingTime(schedule, rules)) - minutesOf(stampAt(nowMs, rules).localTime);
  const waitMs = ((ahead + MINUTES_A_DAY) % MINUTES_A_DAY || MINUTES_A_DAY) * MINUTE_MS;
  return nowMs - (nowMs % MINUTE_MS) + Math.min(waitMs, HOUR_MS);
}

async function letterFor(
  services: Services,
  schedule: Schedule,
  outlet: Outlet,
  period: Dates,
  reader: Rights,
): Promise<Omit<Mail, 'to'>> {
  const { database, log, publicUrl } = services;
  const nowMs = services.clock();
  const filter = {
    ...period,
    outletIds: [outlet.id],
    currency: outlet.settings.currency,
    channel: schedule.channel ?? undefined,
  };
  const report = await database.report(schedule.restaurant_id, (scope) =>
    makeReport(schedule.report, { scope, nowMs, reader, filter, outlets: [outlet] }),
  );
  const format = schedule.format === 'pdf' && !fitsPdf(report) ? 'xlsx' : schedule.format;
  const { fileName = '', contentType, content } = await reportFile(report, format, { nowMs, log });
  const search = new URLSearchParams({
    ...period,
    ...(schedule.channel && { channel: schedule.channel }),
    outlet: outlet.id,
  });
  const rows = headlinesInWords(report).map(({ label, now, before }): [string, string] => [
    label,
    before ? `${now} (before: ${before})` : now,
  ]);
  return {
    kind: 'scheduled_report',
    subject: `${report.title}, ${outlet.settings.name}, ${datesInWords(period)}`,
    paragraphs: [scopeInWords(report).join(' '), 'The whole report is attached.'],
    tables: [{ title: report.title, rows }],
    action: { label: 'Open the report', url: `${publicUrl}/reports/${schedule.report}?${search}` },
    settingsUrl: `${publicUrl}/reports/mailed?outlet=${outlet.id}`,
    file: { name: fileName, contentType, base64: Buffer.from(content as Uint8Array).toString('base64') },
  };
}

/** The files are made first. The period is then claimed and its mail queued in one transaction, so it goes once. */
async function sendPeriod(services: Services, schedule: Schedule, outlet: Outlet, period: Dates): Promise<void> {
  const { database, clock } = services;
  const tenantId = schedule.restaurant_id;
  const readers = await database.read(tenantId, async (scope) =>
    !outlet.settings.closedAt && (await hasAdvancedAnalytics({ services, scope }))
      ? readersAt(scope, outlet.id, clock())
      : [],
  );
  const letters = new Map<string, Omit<Mail, 'to'>>();
  for (const { rights } of recipientsOf(schedule, readers)) {
    if (!letters.has(sightOf(rights)))
      letters.set(sightOf(rights), await letterFor(services, schedule, outlet, period, rights));
  }
  await database.write(tenantId, async (scope) => {
    const claimed = await scope.shared
      .updateTable('report_schedules')
      .set({ done_to: period.to, ...(letters.size > 0 && { last_sent_at: instantOf(clock()) }) })
      .where('id', '=', schedule.id)
      .where('report', '=', schedule.report)
      .where('done_to', '<', period.to)
      .returningAll()
      .executeTakeFirst();
    if (!claimed) return;
    // Asked again, since somebody may have lost the right while the files were being made.
    for (const { email, rights } of recipientsOf(claimed, await readersAt(scope, outlet.id, clock()))) {
      const letter = letters.get(sightOf(rights));
      if (letter) await queueMail(scope, { ...letter, to: email }, clock());
    }
  });
}

async function attendTo(services: Services, { id, restaurant_id: tenantId, check_at_ms }: Schedule): Promise<void> {
  const { database } = services;
  const nowMs = services.clock();
  const putOff = (fromMs: number, toMs: number): Promise<Schedule | undefined> =>
    database.write(tenantId, ({ shared }) =>
      shared
        .updateTable('report_schedules')
        .set({ check_at_ms: toMs })
        .where('id', '=', id)
        .where('check_at_ms', '=', fromMs)
        .returningAll()
        .executeTakeFirst(),
    );
  const schedule = await putOff(check_at_ms, nowMs + LEASE_MS);
  if (!schedule) return;
  const settings = await database.read(tenantId, (scope) => loadSettings(scope, schedule.outlet_id));
  for (const period of periodsOwed(schedule.frequency, schedule.done_to, sendingDate(schedule, settings, nowMs))) {
    await sendPeriod(services, schedule, { id: schedule.outlet_id, settings }, period);
  }
  await putOff(schedule.check_at_ms, nextCheckMs(schedule, settings, nowMs));
}

export async function mailReports(services: Services, stopping?: AbortSignal): Promise<void> {
  const due = await services.database.read(NO_TENANT, ({ shared }) =>
    shared
      .selectFrom('report_schedules')
      .selectAll()
      .where('check_at_ms', '<=', services.clock())
      .orderBy('check_at_ms')
      .limit(SCHEDULES_AT_A_TIME)
      .execute(),
  );
  for (const schedule of due) {
    if (stopping?.aborted) return;
    await attendTo(services, schedule).catch((error) =>
      services.log.error({ err: error, tenant: schedule.restaurant_id }, 'mailing a report failed'),
    );
  }
}
