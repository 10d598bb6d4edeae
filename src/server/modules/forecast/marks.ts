import { FORECAST_LIMITS, type Mark } from '../../../domain/forecast/terms.ts';
import { daysIn } from '../../../domain/time/leave.ts';
import { datesInWords } from '../../../domain/time/words.ts';
import type { MarkView } from '../../../protocol/routes/forecast.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash, limitReached } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

export type StoredMark = Mark & { id: string };

export function marksOf(scope: Scope, outletId: string): Promise<StoredMark[]> {
  return scope
    .select('marked_days')
    .select(['id', 'from_date as from', 'to_date as to', 'name', 'kind', 'change_percent as changePercent'])
    .where('outlet_id', '=', outletId)
    .orderBy('from_date')
    .execute();
}

export function markView({ changePercent, ...mark }: StoredMark): MarkView {
  return { ...mark, change_percent: changePercent };
}

export async function saveMark(outlet: Pick<OutletTx, 'scope' | 'id'>, mark: StoredMark): Promise<MarkView> {
  const { id, from, to, name, kind, changePercent } = mark;
  if (to < from) throw badInput('to', 'Must not be before the first day');
  if (daysIn(mark) > FORECAST_LIMITS.daysInMark) throw badInput('to', `At most ${FORECAST_LIMITS.daysInMark} days`);
  if (kind === 'closed' && changePercent !== null) throw badInput('change_percent', 'A closed day has no sales');
  const others = (await marksOf(outlet.scope, outlet.id)).filter((other) => other.id !== id);
  if (others.length >= FORECAST_LIMITS.marks) throw limitReached('from', FORECAST_LIMITS.marks, 'marks');
  const met = others.find((other) => other.from <= to && from <= other.to);
  if (met) throw clash('from', 'already_marked', `${datesInWords(met)} is already marked as ${met.name}`);
  const columns = { from_date: from, to_date: to, name, kind, change_percent: changePercent };
  await outlet.scope
    .insert('marked_days', [{ id, outlet_id: outlet.id, ...columns }])
    .onConflict((existing) => existing.columns(['tenant_id', 'id']).doUpdateSet(columns))
    .execute();
  return markView(mark);
}
