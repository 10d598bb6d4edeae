import { type ReactElement, useState } from 'react';
import { getItemForecast, type ItemsView } from '../../../protocol/routes/forecast.ts';
import { useData } from '../../platform/queries.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { dishName, Foreseen, Toolbar } from './parts.tsx';

const ROWS_SHOWN = 100;
const PINNED = 'sticky left-0 min-w-36';

function unitsText(units: number): number {
  return units < 10 ? units : Math.round(units);
}

function Dishes({ dates, items }: ItemsView): ReactElement {
  const [sought, setSought] = useState('');
  const found = items.filter((item) => dishName(item).toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <>
      <Toolbar>
        <TextField
          type="search"
          label="Find a dish"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      </Toolbar>
      <Card
        flush
        footer={found.length > ROWS_SHOWN && `The first ${ROWS_SHOWN} of ${found.length}. Search for another.`}
      >
        {found.length === 0 ? (
          <EmptyState title="No dishes" description="Only those that have sold lately are forecast." />
        ) : (
          <Table label="Expected units of each dish">
            <THead>
              <Tr>
                <Th className={`${PINNED} bg-canvas`}>Dish</Th>
                <Th numeric>{dates.length} days</Th>
                {dates.map((date) => (
                  <Th key={date} numeric className="px-2!">
                    {formatDate(date, 'weekday').slice(0, 3)} {Number(date.slice(8))}
                  </Th>
                ))}
              </Tr>
            </THead>
            <TBody>
              {found.slice(0, ROWS_SHOWN).map((item) => (
                <Tr key={dishName(item)}>
                  <Td className={`${PINNED} bg-surface`}>{dishName(item)}</Td>
                  <Td numeric className="font-semibold">
                    {unitsText(item.quantity)}
                  </Td>
                  {dates.map((date, place) => (
                    <Td key={date} numeric className="px-2!">
                      {unitsText(item.by_day[place] ?? 0)}
                    </Td>
                  ))}
                </Tr>
              ))}
            </TBody>
          </Table>
        )}
      </Card>
    </>
  );
}

export function DishesView(): ReactElement {
  return <Foreseen query={useData(getItemForecast)}>{(data) => <Dishes {...data} />}</Foreseen>;
}
