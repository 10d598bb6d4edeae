import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { timeInWords } from '../../../domain/outlet/time-in-words.ts';
import { minutesOf, neededSpan, RESERVATION_LIMITS, spanOf } from '../../../domain/reservation/reservation.ts';
import { listTableOffers, type ReservationView, type TableOffer } from '../../../protocol/routes/reservations.ts';
import type { Form } from '../../platform/form.ts';
import { useList } from '../../platform/queries.ts';
import { FieldError } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { useDayRules } from './day-rules.ts';
import { type ReservationDraft, startOf } from './reservation-draft.ts';

const GRID = 'grid grid-cols-3 gap-2 sm:grid-cols-4';

interface ChoiceProps {
  form: Form<ReservationDraft>;
  reservation: ReservationView | null;
}

interface TileProps {
  form: Form<ReservationDraft>;
  id: string;
  name: string;
  detail: string;
  isRuledOut?: boolean;
}

function Tile({ form, id, name, detail, isRuledOut }: TileProps): ReactElement {
  const isChosen = form.values.table_id === id;
  return (
    <label className="relative flex min-h-13 flex-col justify-center rounded-control border border-line-strong/50 bg-raised px-2 py-1.5 leading-tight font-semibold wrap-anywhere has-checked:border-brand has-checked:bg-brand has-checked:text-on-brand has-disabled:border-dashed has-disabled:bg-transparent has-disabled:text-muted">
      <input
        type="radio"
        name="table"
        checked={isChosen}
        disabled={isRuledOut && !isChosen}
        // Choosing another table also answers a refusal of the party's size.
        onChange={() => form.set({ table_id: id, party_size: form.values.party_size })}
        className="absolute -inset-px cursor-pointer appearance-none rounded-control disabled:cursor-not-allowed"
      />
      {name} <span className="text-xs font-normal text-balance">{detail}</span>
    </label>
  );
}

function TableTile({ form, reservation, table }: ChoiceProps & { table: TableOffer }): ReactElement {
  const rules = useDayRules();
  const other = table.taken.find(({ reservation_id }) => reservation_id !== reservation?.id);
  const isSmall = table.capacity < Number(form.values.party_size);
  const seats = `${isSmall ? 'Only seats' : 'Seats'} ${table.capacity}`;
  const detail = other ? `Taken ${timeInWords(Date.parse(other.starts_at), rules)}` : seats;
  return <Tile form={form} id={table.id} name={table.name} detail={detail} isRuledOut={isSmall || Boolean(other)} />;
}

function Tables({ startMs, ...choice }: ChoiceProps & { startMs: number }): ReactElement {
  const [openedAtMs] = useState(Date.now);
  const booked = spanOf(startMs, Number(choice.form.values.duration_minutes));
  const span = neededSpan({ ...booked, status: choice.reservation?.status ?? 'booked' }, openedAtMs);
  const query = {
    starts_at: new Date(span.startsAtMs).toISOString(),
    duration_minutes: Math.min(Math.ceil(minutesOf(span)), RESERVATION_LIMITS.durationMinutes),
  };
  const offers = useList(listTableOffers, { query }, { placeholderData: keepPreviousData });
  return (
    <Loaded query={offers} skeleton={<SkeletonRows rows={3} />}>
      {(tables) => (
        <>
          <div className={GRID}>
            <Tile form={choice.form} id="" name="No table" detail="Choose later" />
          </div>
          {tables.length === 0 && <p className="text-muted">Add tables on the Tables page to hold one for a guest.</p>}
          {[...new Set(tables.map(({ area }) => area))].map((area) => (
            <div key={area} className={GRID}>
              {area && <p className="col-span-full mt-1 text-xs font-medium text-muted wrap-anywhere">{area}</p>}
              {tables
                .filter((table) => table.area === area)
                .map((table) => (
                  <TableTile key={table.id} table={table} {...choice} />
                ))}
            </div>
          ))}
        </>
      )}
    </Loaded>
  );
}

export function TableChoice(choice: ChoiceProps): ReactElement {
  const id = useId();
  const startMs = startOf(choice.form.values, useDayRules());
  const error = choice.form.error('table_id');
  return (
    <div
      role="radiogroup"
      tabIndex={-1}
      aria-labelledby={id}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && `${id}-error`}
      className="grid gap-2 outline-none"
    >
      <p id={id} className="text-sm font-medium">
        Table
      </p>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {startMs === undefined ? (
        <p className="text-muted">Choose a date and time to see which tables are free.</p>
      ) : (
        <Tables startMs={startMs} {...choice} />
      )}
    </div>
  );
}
