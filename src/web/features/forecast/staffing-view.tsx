import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getStaffing, type StaffingView } from '../../../protocol/routes/forecast.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { chartColour } from '../../ui/charts/points.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formatHour } from '../../ui/report/dates.ts';
import { counted } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { Foreseen, Toolbar, useDayChoice } from './parts.tsx';

function Hint({ hint, needed, people }: StaffingView['by_hour'][number]): ReactElement | null {
  if (hint === null) return null;
  const gap = Math.floor(Math.abs((needed ?? 1) - people));
  return <Badge tone={hint === 'short' ? 'warn' : 'neutral'}>{`${gap} ${hint}`}</Badge>;
}

function Hours({ by_hour: hours, orders, closed, pace, has_rota }: StaffingView): ReactElement {
  if (hours.length === 0) {
    const title = closed ? 'Closed that day' : 'No sales have a time of day';
    return <EmptyState icon={Clock} title={title} description="There are no hours to show." />;
  }
  const most = Math.max(1, ...hours.map((hour) => hour.orders));
  const basis =
    pace === null
      ? 'After a few days with a rota, this also says how many people each hour needs.'
      : `In your busier hours you have had one person for every ${pace} orders, and the hints go by that.`;
  return (
    <>
      {!has_rota && <Notice tone="neutral">Nobody is on the rota that day.</Notice>}
      <Card flush title={closed ? 'Closed that day' : `About ${counted(orders, 'order')}`} description={basis}>
        <Table label="Expected orders and people, by hour">
          <THead>
            <Tr>
              <Th>Hour</Th>
              <Th className="w-full">Orders</Th>
              <Th numeric>{has_rota || pace === null ? 'On the rota' : 'Needed'}</Th>
            </Tr>
          </THead>
          <TBody>
            {hours.map((one) => (
              <Tr key={one.hour}>
                <Td className="min-w-0! whitespace-nowrap">{formatHour(one.hour)}</Td>
                <Td>
                  <div className="flex items-center gap-2 tabular-nums">
                    <span
                      className="h-2.5 rounded-full"
                      style={{ width: `${(70 * one.orders) / most}%`, background: chartColour(0) }}
                    />
                    {one.orders}
                  </div>
                </Td>
                <Td numeric className="whitespace-nowrap">
                  <Hint {...one} />{' '}
                  <span className="inline-block w-7">{has_rota ? one.people : (one.needed ?? 0)}</span>
                </Td>
              </Tr>
            ))}
          </TBody>
        </Table>
      </Card>
    </>
  );
}

export function StaffView(): ReactElement {
  const [date, dayField] = useDayChoice();
  return (
    <>
      <Toolbar>
        {dayField}
        <Link to="/time/rota" className={buttonClass({})}>
          Rota
        </Link>
      </Toolbar>
      <Foreseen query={useData(getStaffing, { query: { date } })}>{(data) => <Hours {...data} />}</Foreseen>
    </>
  );
}
