import { addDays } from '../../../domain/outlet/business-date.ts';
import { firstOfMonth, monthNumber } from '../../../domain/reports/calendar.ts';

export interface Range {
  from: string;
  to: string;
}

function monthStart(date: string): string {
  return `${date.slice(0, 7)}-01`;
}

export function lastSevenDays(today: string): Range {
  return { from: addDays(today, -6), to: today };
}

export function presetsFor(today: string): (Range & { label: string })[] {
  const yesterday = addDays(today, -1);
  const lastMonthEnd = addDays(monthStart(today), -1);
  return [
    { label: 'Today', from: today, to: today },
    { label: 'Yesterday', from: yesterday, to: yesterday },
    { label: '7 days', ...lastSevenDays(today) },
    { label: 'This month', from: monthStart(today), to: today },
    { label: 'Last month', from: monthStart(lastMonthEnd), to: lastMonthEnd },
  ];
}

export function longPresetsFor(today: string): (Range & { label: string })[] {
  return [
    { label: '90 days', from: addDays(today, -89), to: today },
    { label: '12 months', from: firstOfMonth(monthNumber(today) - 11), to: today },
  ];
}
