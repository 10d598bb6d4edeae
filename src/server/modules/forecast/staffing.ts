import { MIX_DAYS } from '../../../domain/forecast/dishes.ts';
import { type HourPlan, hourShares, peopleByHour, staffingHint, usualPace } from '../../../domain/forecast/staffing.ts';
import { dayNumber, WEEKDAYS, weekdayOf } from '../../../domain/forecast/statistics.ts';
import type { Dates } from '../../../domain/time/leave.ts';
import type { StaffingView } from '../../../protocol/routes/forecast.ts';
import { salesBy } from '../sales-facts/sales-by.ts';
import { leaveDays, type RotaShift, rotaShifts } from '../time/worked.ts';
import { toTenth } from './dishes.ts';
import { historyView, type Outlook } from './outlook.ts';

const PACE_DAYS = 28;

async function shiftsIn({ scope, outletId }: Outlook, { from, to }: Dates): Promise<RotaShift[]> {
  const [shifts, leave] = await Promise.all([
    rotaShifts(scope, { from, to, outletId }),
    leaveDays(scope, { from, to }),
  ]);
  const away = new Set(leave.map(({ staffId, date }) => `${staffId} ${date}`));
  return shifts.filter(({ staffId, businessDate }) => !away.has(`${staffId} ${businessDate}`));
}

export async function staffingView(outlook: Outlook): Promise<StaffingView> {
  const { scope, settings, sold, latest, first } = outlook;
  const [{ rows }, past, planned] = await Promise.all([
    salesBy(scope, 'weekday_hour', latest(MIX_DAYS)),
    shiftsIn(outlook, latest(PACE_DAYS)),
    shiftsIn(outlook, { from: first.date, to: first.date }),
  ]);
  const timed = rows.flatMap(({ key, orders }) => {
    const [weekday, hour] = key.split(' ');
    return hour ? [{ weekday: Number(weekday) - 1, hour: Number(hour), orders }] : [];
  });
  const shares = WEEKDAYS.map((weekday) => hourShares(timed, weekday));

  function hoursOf({ date, orders }: { date: string; orders: number }, shifts: readonly RotaShift[]): HourPlan[] {
    const share = shares[weekdayOf(dayNumber(date))] ?? [];
    return peopleByHour(shifts.filter(({ businessDate }) => businessDate === date)).map((people, hour) => ({
      hour,
      orders: toTenth(orders * (share[hour] ?? 0)),
      people: toTenth(people),
    }));
  }

  const pace = usualPace(sold.slice(-PACE_DAYS).flatMap((day) => hoursOf(day, past)));
  const [hours, start] = [hoursOf(first, planned), Number(settings.dayStartsAt.slice(0, 2))];
  const hasRota = planned.length > 0;
  const shown = [...hours.slice(start), ...hours.slice(0, start)].filter(({ orders, people }) => orders + people > 0);
  return {
    history: historyView(outlook),
    date: first.date,
    closed: first.closed,
    orders: Math.round(first.orders),
    pace: pace === null ? null : toTenth(pace),
    has_rota: hasRota,
    by_hour: (timed.length > 0 ? shown : []).map((hour) => {
      const { needed, hint } = staffingHint(hour, pace);
      return { ...hour, needed, hint: hasRota ? hint : null };
    }),
  };
}
