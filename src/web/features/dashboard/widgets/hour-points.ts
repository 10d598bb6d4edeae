import { tradingHours } from '../../../../domain/dashboard/hours.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../../domain/money/codec.ts';
import type { Summary } from '../../../../protocol/routes/reports.ts';
import type { Point } from '../../../ui/charts/points.ts';
import { formatHour } from '../../../ui/report/dates.ts';
import { counted } from '../../../ui/report/words.ts';

type Hours = Summary['by_hour'];

function totalOver(sales: Hours, hours: readonly number[]): { bills: number; minor: number } {
  const rows = sales.filter((row) => hours.includes(row.hour));
  return { bills: sumBy(rows, (row) => row.orders), minor: sumBy(rows, (row) => minorOf(row.total)) };
}

/** From the first hour with a sale to the last. */
export function hourPoints(dayStartsAt: string, sales: Hours, before?: { name: string; sales: Hours }): Point[] {
  const hours = tradingHours(dayStartsAt);
  const hadSales = (hour: number): boolean => [...sales, ...(before?.sales ?? [])].some((row) => row.hour === hour);
  return hours.slice(hours.findIndex(hadSales), hours.findLastIndex(hadSales) + 1).map((hour) => {
    const { bills, minor } = totalOver(sales, [hour]);
    return {
      name: `${formatHour(hour)} to ${formatHour(hour + 1)}`,
      tick: formatHour(hour),
      minor,
      detail: counted(bills, 'bill'),
      before: before && { name: before.name, minor: totalOver(before.sales, [hour]).minor },
    };
  });
}
