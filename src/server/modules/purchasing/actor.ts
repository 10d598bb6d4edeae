import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';

export interface Actor {
  staffId: string;
  nowMs: number;
}

export function atOutlet<Result>(
  { scope, caller, nowMs }: Request,
  work: (outlet: OutletTx, actor: Actor) => Promise<Result>,
): Promise<Result> {
  return withOutlet(scope, caller.outletId, (outlet) => work(outlet, { staffId: caller.staffId, nowMs }));
}

export async function todayOf({ scope, caller, nowMs }: Request): Promise<string> {
  return stampAt(nowMs, await loadSettings(scope, caller.outletId)).businessDate;
}

/** Today, or an earlier date that somebody typed. The default reach catches only a mistyped year. */
export function dateUpToToday(
  outlet: OutletTx,
  { nowMs }: Actor,
  given?: string,
  { field = 'date', reachDays = 3_650 } = {},
): string {
  const today = stampAt(nowMs, outlet.settings).businessDate;
  if (given === undefined) return today;
  // After midnight the calendar, and so a supplier's paper, is a day ahead of the business date.
  const latest = stampAt(nowMs, { ...outlet.settings, dayStartsAt: '00:00' }).businessDate;
  if (given > latest) throw badInput(field, `Must not be after today, ${latest}`);
  if (given < addDays(today, -reachDays)) throw badInput(field, `At most ${reachDays} days ago`);
  return given > today ? today : given;
}

/** With no gaps, since the outlet is held. */
export async function nextNumber(
  outlet: OutletTx,
  table: 'purchase_orders' | 'supplier_deliveries' | 'supplier_returns',
): Promise<number> {
  const last = await outlet.scope
    .select(table)
    .select('number')
    .where('outlet_id', '=', outlet.id)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return (last?.number ?? 0) + 1;
}
