import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import { REPORT_LIMITS, REPORTS, type ReportId } from '../../../domain/reports/catalogue.ts';
import { daysIn } from '../../../domain/time/leave.ts';
import type { ReportQuery, ReportView } from '../../../protocol/routes/report-catalogue.ts';
import { authorise, type Caller } from '../../platform/auth/caller.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadOutlets, loadSettings } from '../outlets/outlets.ts';
import { filterAsked } from '../sales-facts/asked.ts';
import { makeReport } from './catalogue.ts';

export function checkAsked(caller: Caller, asked: { report: ReportId; channel?: string | null | undefined }): void {
  const { needs, everyChannel, title } = REPORTS[asked.report];
  if (needs) authorise(caller, needs);
  if (everyChannel && asked.channel) throw badInput('channel', `${title} is for every channel, since costs have none`);
}

export async function reportAsked({ scope, caller, nowMs }: Request, query: ReportQuery): Promise<ReportView> {
  checkAsked(caller, query);
  const today = stampAt(nowMs, await loadSettings(scope, caller.outletId)).businessDate;
  const { to = today, from = addDays(to, -6) } = query;
  const filter = await filterAsked(scope, caller, { ...query, from, to });
  if (daysIn(filter) > REPORT_LIMITS.days) throw badInput('from', `Choose at most ${REPORT_LIMITS.days} days`);
  const [first, ...others] = await loadOutlets(scope, filter.outletIds);
  if (!first) throw notFound('That outlet', 'outlet_ids');
  return makeReport(query.report, { scope, nowMs, reader: caller, filter, outlets: [first, ...others] }, query.compare);
}
