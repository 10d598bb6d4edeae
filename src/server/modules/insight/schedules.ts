import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { REPORTS } from '../../../domain/reports/catalogue.ts';
import { can } from '../../../domain/staff/permissions.ts';
import { worksAt } from '../../platform/auth/caller.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Person, reachable } from '../notifications/people.ts';
import { everyoneEver } from '../staff/staff.ts';

export type Schedule = SharedTables['report_schedules'];
export type Reader = Person & { name: string };

/** Its hour, unless the business date that it tells of would not have ended by then. */
export function sendingTime({ hour }: Pick<Schedule, 'hour'>, { dayStartsAt }: DayRules): string {
  const chosen = `${String(hour).padStart(2, '0')}:00`;
  return chosen > dayStartsAt ? chosen : dayStartsAt;
}

/** The last date on which its sending time has come. Going by the wall, it needs no care when the clocks change. */
export function sendingDate(schedule: Pick<Schedule, 'hour'>, rules: DayRules, nowMs: number): string {
  return stampAt(nowMs, { timeZone: rules.timeZone, dayStartsAt: sendingTime(schedule, rules) }).businessDate;
}

/** Staff who could sign in and read this outlet's reports, as things stand. */
export async function readersAt(scope: Scope, outletId: string, nowMs: number): Promise<Reader[]> {
  const staff = (await everyoneEver(scope)).filter((one) => worksAt(one, outletId));
  const names = new Map(staff.map(({ id, name }) => [id, name]));
  return (await reachable(scope, staff, nowMs))
    .filter(({ canSignIn, rights }) => canSignIn && can(rights, 'reports.read'))
    .map((person) => ({ ...person, name: names.get(person.id) ?? '' }));
}

export function recipientsOf({ staff_ids, report }: Schedule, readers: readonly Reader[]): Reader[] {
  const chosen: string[] = JSON.parse(staff_ids);
  return readers.filter(
    ({ id, rights }) => chosen.includes(id) && can(rights, REPORTS[report].needs ?? 'reports.read'),
  );
}
