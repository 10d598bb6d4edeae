import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { getOpenOrders, getTicketsWaiting } from '../../../../protocol/routes/dashboard.ts';
import { listMenuItems } from '../../../../protocol/routes/menu.ts';
import { listReservations } from '../../../../protocol/routes/reservations.ts';
import { countMatters } from '../../../../protocol/routes/review.ts';
import { getMyDeliveries } from '../../../../protocol/routes/riders.ts';
import { listTables } from '../../../../protocol/routes/tables.ts';
import { listEntries } from '../../../../protocol/routes/time.ts';
import { useSettings, useUser } from '../../../platform/office.ts';
import { useData, useList } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatTime } from '../../../ui/report/dates.ts';
import { counted, formatCount } from '../../../ui/report/words.ts';
import { formatMinutes } from '../../../ui/report/worked-time.ts';
import { SOFT } from '../../../ui/tone.ts';
import { PACE, periodEnding, type WidgetProps } from '../dashboard.ts';
import { Figure, Live, Quiet, Rows, rowsAt } from './parts.tsx';

const TABLES_IN_A_ROW = 5;

export function OpenOrders(): ReactElement {
  const { currency_code: currency } = useSettings();
  return (
    <Live query={useData(getOpenOrders, {}, PACE.service)}>
      {({ open_orders: open, tables }) => (
        <Figure value={formatCount(open.count)}>
          {open.count === 0 ? (
            'Nothing left to collect'
          ) : (
            <Link to="/orders?unpaid=true" className="link">
              <Amount major={open.balance} currency={currency} /> to collect
            </Link>
          )}
          {tables.total > 0 && (
            <span className="w-full">{`${tables.occupied} of ${tables.total} tables occupied`}</span>
          )}
        </Figure>
      )}
    </Live>
  );
}

export function Tables({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useList(listTables, {}, PACE.service)}>
      {(tables) => {
        if (tables.length === 0) return <Quiet>This outlet has no tables.</Quiet>;
        const occupied = tables.filter((table) => table.status === 'occupied' || table.open_order_ids.length > 0);
        const shown = occupied.slice(0, rowsAt(height) * TABLES_IN_A_ROW);
        const free = tables.filter((table) => table.status === 'available' && !occupied.includes(table));
        return (
          <>
            <Figure value={`${occupied.length} of ${tables.length}`}>occupied, and {free.length} free</Figure>
            {shown.length > 0 && (
              <ul aria-label="Occupied tables" className="mt-3 flex flex-wrap items-center gap-1.5">
                {shown.map(({ id, number }) => (
                  <li
                    key={id}
                    className={clsx('min-w-9 truncate rounded-lg p-2 text-center font-semibold', SOFT.brand)}
                  >
                    {number}
                  </li>
                ))}
                {occupied.length > shown.length && (
                  <li className="text-muted">and {occupied.length - shown.length} more</li>
                )}
              </ul>
            )}
          </>
        );
      }}
    </Live>
  );
}

export function Bookings({ period, height }: WidgetProps): ReactElement {
  const { time_zone: timeZone } = useSettings();
  return (
    <Live query={useList(listReservations, { query: { date: period.to, status: 'booked' } }, PACE.stock)}>
      {(bookings) => {
        if (bookings.length === 0) return <Quiet>Nobody else is booked for today.</Quiet>;
        const guests = sumBy(bookings, (booking) => booking.party_size);
        const rows = bookings.map((booking) => ({
          key: booking.id,
          name: booking.customer_name,
          value: `${formatTime(booking.starts_at, timeZone)} · ${counted(booking.party_size, 'guest')}`,
        }));
        return (
          <>
            <Figure value={formatCount(bookings.length)}>still to come today, with {counted(guests, 'guest')}</Figure>
            <Rows label="Bookings" height={height} rows={rows} />
          </>
        );
      }}
    </Live>
  );
}

export function Tickets({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useData(getTicketsWaiting, {}, PACE.service)}>
      {({ count, late, oldest }) => {
        if (count === 0) return <Quiet>Nothing is waiting to be cooked.</Quiet>;
        const rows = oldest.map((ticket) => ({
          key: ticket.id,
          name: [ticket.table_name ? `Table ${ticket.table_name}` : `Token ${ticket.token}`, ticket.station]
            .filter(Boolean)
            .join(' · '),
          value: ticket.late ? (
            <Badge tone="danger">Late, {formatMinutes(ticket.minutes)}</Badge>
          ) : (
            formatMinutes(ticket.minutes)
          ),
        }));
        return (
          <>
            <Figure value={formatCount(count)}>to cook{late > 0 && <Badge tone="danger">{late} late</Badge>}</Figure>
            <Rows label="Oldest tickets" height={height} rows={rows} count={count} />
          </>
        );
      }}
    </Live>
  );
}

export function SoldOut({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useList(listMenuItems, {}, PACE.stock)}>
      {(items) => {
        const rows = items
          .filter((item) => !item.available || item.portions_left === 0)
          .map(({ id, name, category }) => ({ key: id, name, value: category }));
        return rows.length === 0 ? (
          <Quiet>Nothing is sold out.</Quiet>
        ) : (
          <Rows label="Sold out" height={height} rows={rows} />
        );
      }}
    </Live>
  );
}

export function Reviews(): ReactElement {
  return (
    <Live query={useData(countMatters, {}, PACE.stock)}>
      {({ open }) => (
        <Figure value={formatCount(open)}>{open === 0 ? 'All dealt with' : 'Waiting for a manager'}</Figure>
      )}
    </Live>
  );
}

export function MyHours({ period }: WidgetProps): ReactElement {
  const { from, to } = periodEnding(period.to, 7);
  const { staffId } = useUser();
  return (
    <Live query={useList(listEntries, { query: { from, to, staff_id: staffId } }, PACE.stock)}>
      {(entries) => (
        <Figure value={formatMinutes(sumBy(entries, (entry) => entry.paid_minutes))}>
          in the last 7 days
          {entries.some(({ state }) => state === 'working') && <Badge tone="ok">Clocked in</Badge>}
          {entries.some(({ state }) => state === 'on_break') && <Badge tone="warn">On a break</Badge>}
        </Figure>
      )}
    </Live>
  );
}

export function MyDeliveries({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useData(getMyDeliveries, {}, PACE.service)}>
      {({ deliveries, owes }) => {
        const rows = deliveries
          .filter(({ state }) => state === 'assigned' || state === 'picked_up')
          .map((one) => ({
            key: one.order_id,
            name: one.address,
            value: one.state === 'assigned' ? 'To pick up' : 'On the way',
          }));
        return (
          <>
            <Figure value={formatCount(rows.length)}>
              to deliver
              {owes.map(({ currency, amount }) => (
                <Badge key={currency} tone="warn">
                  <Amount major={amount} currency={currency} /> to hand in
                </Badge>
              ))}
            </Figure>
            {rows.length > 0 && <Rows label="Your deliveries" height={height} rows={rows} />}
          </>
        );
      }}
    </Live>
  );
}
