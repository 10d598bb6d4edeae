import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useState } from 'react';
import { dayInWords } from '../../../../domain/outlet/time-in-words.ts';
import { useToday } from '../../../platform/today.ts';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatDate } from '../../../ui/report/dates.ts';
import { DayButton } from './day-button.tsx';
import { plannedTime, RotaCell, type WeekProps } from './rota-cell.tsx';

function Line({ heading, marked, children }: { heading: string; marked?: boolean; children: ReactNode }): ReactElement {
  return (
    <li className="grid grid-cols-2 items-start gap-3 px-4 py-2 sm:px-5">
      <span className={clsx('py-2 font-medium wrap-anywhere', marked && 'text-brand')}>{heading}</span>
      <div className="self-center">{children}</div>
    </li>
  );
}

/** A narrow screen has room for one day of everybody's. */
export function DayList({ rota, dates, planner }: WeekProps): ReactElement {
  const today = useToday();
  const [chosen, choose] = useState(today);
  const date = dates.includes(chosen) ? chosen : (dates[0] ?? chosen);
  const { people, shifts, cost } = rota;
  return (
    <>
      <div className="grid grid-cols-7 gap-1 border-b p-2">
        {dates.map((one) => (
          <DayButton key={one} date={one} selected={one === date} onClick={() => choose(one)} />
        ))}
      </div>
      <ul className="divide-y">
        {people.map((person) => (
          <Line key={person.id} heading={person.name}>
            <RotaCell rota={rota} planner={planner} person={person} date={date} />
          </Line>
        ))}
      </ul>
      <p className="flex flex-wrap gap-x-3 border-t bg-canvas px-4 py-3 font-semibold sm:px-5">
        <span className="grow">{formatDate(date, 'weekday')}</span>
        {plannedTime(shifts.filter((shift) => shift.date === date))}
        {cost && <Amount major={cost.by_day.find((one) => one.date === date)?.amount ?? 0} currency={cost.currency} />}
      </p>
    </>
  );
}

/** For somebody who sees only their own. */
export function OwnWeek({ rota, dates }: Omit<WeekProps, 'planner'>): ReactElement {
  const today = useToday();
  return (
    <ul className="divide-y">
      {dates.map((date) => (
        <Line key={date} heading={dayInWords(date)} marked={date === today}>
          {rota.people.map((person) => (
            <RotaCell key={person.id} rota={rota} planner={null} person={person} date={date} />
          ))}
        </Line>
      ))}
    </ul>
  );
}
