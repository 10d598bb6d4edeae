import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { readDate } from '../../ui/report/dates.ts';
import { DayDetail } from './day-detail.tsx';
import { DayList } from './day-list.tsx';

export function DayClosePage(): ReactElement {
  const { date } = useParams();
  if (date === undefined) return <DayList />;
  return readDate(date) ? <DayDetail key={date} date={date} /> : <Navigate replace to="/day-close" />;
}
