import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { SpreadView } from '../../../protocol/routes/kitchen.ts';
import { Card } from '../../ui/card.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { formatCount } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { formatDuration } from './duration.ts';

/** A share late that is worth a manager's eye. */
const OFTEN_LATE_PERCENT = 15;

interface Props {
  by: 'Station' | 'Hour' | 'Dish';
  description: string;
  rows: (SpreadView & { name: string })[];
}

export function TimesTable({ by, description, rows }: Props): ReactElement {
  const title = `By ${by.toLowerCase()}`;
  const longest = rows.reduce((most, row) => Math.max(most, row.median_seconds), 0);
  return (
    <Card flush title={title} description={description}>
      <Table label={title}>
        <THead>
          <Tr>
            <Th>{by}</Th>
            <Td className="h-9! w-1/3 max-md:hidden" />
            <Th numeric className="max-sm:px-1">
              Median
            </Th>
            <Th numeric>
              90th<span className="max-sm:sr-only"> percentile</span>
            </Th>
            <Th numeric>Late</Th>
            <Th numeric className="max-sm:hidden">
              Tickets
            </Th>
          </Tr>
        </THead>
        <TBody>
          {rows.map((row) => (
            <Tr key={row.name}>
              <Td className="min-w-0! font-medium wrap-anywhere md:w-1/4">{row.name}</Td>
              <Td className="max-md:hidden">
                <Meter part={row.median_seconds} whole={longest} />
              </Td>
              <Td numeric className="max-sm:px-1">
                {formatDuration(row.median_seconds)}
              </Td>
              <Td numeric className="max-sm:pl-2">
                {formatDuration(row.p90_seconds)}
              </Td>
              <Td
                numeric
                className={clsx('max-sm:pl-0', row.late_percent >= OFTEN_LATE_PERCENT && 'font-semibold text-danger')}
              >
                {row.late_percent.toFixed(1)}%
              </Td>
              <Td numeric className="max-sm:hidden">
                {formatCount(row.count)}
              </Td>
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
