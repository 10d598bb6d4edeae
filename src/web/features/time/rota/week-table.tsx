import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { dayInWords } from '../../../../domain/outlet/time-in-words.ts';
import { useToday } from '../../../platform/today.ts';
import { Amount } from '../../../ui/report/amount.tsx';
import { Table, TBody, Td, TFoot, THead, Th, Tr } from '../../../ui/table.tsx';
import { plannedTime, RotaCell, type WeekProps } from './rota-cell.tsx';

const NARROW = 'px-1!';

export function WeekTable({ rota, dates, planner }: WeekProps): ReactElement {
  const today = useToday();
  const { people, shifts, cost } = rota;
  const costLine = (amount = 0): ReactElement | null =>
    cost && (
      <div className="font-normal text-muted">
        <Amount major={amount} currency={cost.currency} />
      </div>
    );
  return (
    <Table label="The week’s rota">
      <THead>
        <Tr>
          <Th>Person</Th>
          {dates.map((date) => (
            <Th
              key={date}
              aria-current={date === today ? 'date' : undefined}
              className={clsx(NARROW, 'w-[12%]', date === today && 'text-brand')}
            >
              {dayInWords(date)}
            </Th>
          ))}
        </Tr>
      </THead>
      <TBody>
        {people.map((person) => (
          <Tr key={person.id} className="align-top">
            <Th scope="row" className="text-sm font-normal!">
              <div className="font-semibold wrap-anywhere">{person.name}</div>
              <div className="whitespace-nowrap text-muted">
                {plannedTime(shifts.filter(({ staff_id }) => staff_id === person.id))}
              </div>
              {!cost?.unpriced.includes(person.id) &&
                costLine(cost?.by_person.find(({ staff_id }) => staff_id === person.id)?.amount)}
            </Th>
            {dates.map((date) => (
              <Td key={date} className={clsx(NARROW, 'last:pr-3!')}>
                <RotaCell rota={rota} planner={planner} person={person} date={date} />
              </Td>
            ))}
          </Tr>
        ))}
      </TBody>
      <TFoot>
        <Tr className="text-sm">
          <Th scope="row">Each day</Th>
          {dates.map((date) => (
            <Td key={date} className={clsx(NARROW, 'text-xs whitespace-nowrap xl:text-sm')}>
              {plannedTime(shifts.filter((shift) => shift.date === date))}
              {costLine(cost?.by_day.find((one) => one.date === date)?.amount)}
            </Td>
          ))}
        </Tr>
      </TFoot>
    </Table>
  );
}
