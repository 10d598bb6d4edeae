import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { minutesOf, RESERVATION_LIMITS, type Span } from '../../../domain/reservation/reservation.ts';
import { listTableOffers, type TableOffer } from '../../../protocol/routes/reservations.ts';
import { useList } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { counted } from '../../ui/report/words.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { useDayRules } from './day-rules.ts';

interface Choosing {
  chosen: readonly string[];
  onChange: (tableIds: string[]) => void;
  /** A reservation whose own tables are not taken from it. */
  ownId?: string | undefined;
}

function Tile({ table, chosen, onChange, ownId }: Choosing & { table: TableOffer }): ReactElement {
  const rules = useDayRules();
  const other = table.taken.find(({ reservation_id }) => reservation_id !== ownId);
  const isChosen = chosen.includes(table.id);
  const free = `Seats ${table.capacity}${table.in_use ? ', in use now' : ''}`;
  return (
    <label className="relative flex min-h-13 flex-col justify-center rounded-control border border-line-strong/50 bg-raised px-2 py-1.5 leading-tight font-semibold wrap-anywhere has-checked:border-brand has-checked:bg-brand has-checked:text-on-brand has-disabled:border-dashed has-disabled:bg-transparent has-disabled:text-muted">
      <input
        type="checkbox"
        checked={isChosen}
        disabled={Boolean(other) && !isChosen}
        onChange={() => onChange(isChosen ? chosen.filter((id) => id !== table.id) : [...chosen, table.id])}
        className="absolute -inset-px cursor-pointer appearance-none rounded-control disabled:cursor-not-allowed"
      />
      {table.name}{' '}
      <span className="text-xs font-normal text-balance">
        {other ? `Taken ${timeInWords(Date.parse(other.starts_at), rules)}` : free}
      </span>
    </label>
  );
}

function SeatCount({ tables, partySize }: { tables: TableOffer[]; partySize: number }): ReactElement {
  const seats = sumBy(tables, ({ capacity }) => capacity);
  return (
    <p
      role="status"
      className={seats > 0 && seats < partySize ? 'text-sm font-medium text-warn' : 'text-sm text-muted'}
    >
      {seats === 0 ? 'Choose one table, or several.' : `${counted(seats, 'seat')} for ${counted(partySize, 'guest')}.`}
    </p>
  );
}

/** Every table by area, to choose any of those that are free for a time. */
export function TableTiles({
  span,
  partySize,
  ...choosing
}: Choosing & { span: Span; partySize: number }): ReactElement {
  const query = {
    starts_at: new Date(span.startsAtMs).toISOString(),
    duration_minutes: Math.min(Math.ceil(minutesOf(span)), RESERVATION_LIMITS.durationMinutes),
  };
  const offers = useList(listTableOffers, { query }, { placeholderData: keepPreviousData });
  return (
    <Loaded query={offers} skeleton={<SkeletonRows rows={3} />}>
      {(tables) =>
        tables.length === 0 ? (
          <p className="text-muted">Add tables on the Tables page to hold one for a guest.</p>
        ) : (
          <div className="grid gap-2">
            <SeatCount tables={tables.filter(({ id }) => choosing.chosen.includes(id))} partySize={partySize} />
            {[...new Set(tables.map(({ area }) => area))].map((area) => (
              <div key={area} className="grid grid-cols-3 gap-2 sm:grid-cols-4">
                {area && <p className="col-span-full mt-1 text-xs font-medium text-muted wrap-anywhere">{area}</p>}
                {tables
                  .filter((table) => table.area === area)
                  .map((table) => (
                    <Tile key={table.id} table={table} {...choosing} />
                  ))}
              </div>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}
