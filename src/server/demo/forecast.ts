import { addDays } from '../../domain/outlet/business-date.ts';
import { saveMark } from '../modules/forecast/marks.ts';
import type { Scope } from '../platform/database/scope.ts';
import { newId } from '../platform/ids.ts';

const MARKS = [
  { after: 5, name: 'Street festival', kind: 'holiday', changePercent: 40 },
  { after: 11, name: 'Deep cleaning', kind: 'closed', changePercent: null },
] as const;

export async function seedMarkedDays(scope: Scope, outletId: string, today: string): Promise<void> {
  for (const { after, ...mark } of MARKS) {
    const date = addDays(today, after);
    await saveMark({ scope, id: outletId }, { ...mark, id: newId(), from: date, to: date });
  }
}
