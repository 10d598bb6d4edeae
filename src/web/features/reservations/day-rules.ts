import type { DayRules } from '../../../domain/outlet/business-date.ts';
import { useSettings } from '../../platform/office.ts';

/** Times are the outlet's, wherever the browser is. */
export function useDayRules(): DayRules {
  const { time_zone: timeZone, day_starts_at: dayStartsAt } = useSettings();
  return { timeZone, dayStartsAt };
}
