import { addDays, type DayRules } from '../../../domain/outlet/business-date.ts';
import { useCan, useSettings, useUser } from '../../platform/office.ts';

export function useDayRules(): DayRules {
  const { time_zone, day_starts_at } = useSettings();
  return { timeZone: time_zone, dayStartsAt: day_starts_at };
}

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

export function useSeesEverybody(): boolean {
  const [manages, readsPay] = [useCan('time.manage'), useCan('pay.read')];
  return manages || readsPay;
}

/** As the server has it: nobody but an owner corrects their own hours or decides their own leave. */
export function useMaySignOff(): (staffId: string) => boolean {
  const user = useUser();
  const manages = useCan('time.manage');
  return (staffId) => manages && (staffId !== user.staffId || user.role === 'owner');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
