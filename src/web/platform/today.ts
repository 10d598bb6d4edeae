import { stampAt } from '../../domain/outlet/business-date.ts';
import { useSettings } from './office.ts';

/** The outlet's business date. */
export function useToday(): string {
  const { time_zone: timeZone, day_starts_at: dayStartsAt } = useSettings();
  return stampAt(Date.now(), { timeZone, dayStartsAt }).businessDate;
}
