import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { scale } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { Card } from '../../ui/card.tsx';
import { Money } from '../../ui/money.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import type { DaySales } from '../../ui/report/day-points.ts';
import { formatCount } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

export function DaysTable({ days, currency }: { days: readonly DaySales[]; currency: Currency }): ReactElement {
  return (
    <Card flush>
      <Table label="By day">
        <THead>
          <Tr>
            <Th>Business date</Th>
            <Th numeric>Bills</Th>
            <Th numeric className="max-sm:hidden">
              Average bill
            </Th>
            <Th numeric>Sales</Th>
          </Tr>
        </THead>
        <TBody>
          {days.map(({ date, orders, total }) => (
            <Tr key={date}>
              <Td className="min-w-0!">
                <Link to={`/day-close/${date}?currency=${currency}`} className="link">
                  {formatDate(date, 'day')}
                </Link>
              </Td>
              <Td numeric>{formatCount(orders)}</Td>
              <Td numeric className="max-sm:hidden">
                <Money minor={scale(minorOf(total), 1, Math.max(1, orders))} currency={currency} />
              </Td>
              <Td numeric className="font-medium">
                <Amount major={total} currency={currency} />
              </Td>
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
