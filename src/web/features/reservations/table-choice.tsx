import { type ReactElement, useId, useState } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { DEFAULT_DURATION_MINUTES, neededSpan, spanOf } from '../../../domain/reservation/reservation.ts';
import type { ReservationView, Suggestion } from '../../../protocol/routes/reservations.ts';
import type { Form } from '../../platform/form.ts';
import { FieldError } from '../../ui/field.tsx';
import { type Loadable, Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useDayRules } from './day-rules.ts';
import { readPartySize } from './party-size-field.tsx';
import { type ReservationDraft, startOf } from './reservation-draft.ts';
import { TableTiles } from './table-tiles.tsx';
import { tablesInWords } from './words.ts';

const MODES = [
  { value: 'best', label: 'Best free' },
  { value: 'chosen', label: 'Choose' },
] as const;

function Best({ suggestion, partySize }: { suggestion: Suggestion; partySize: number }): ReactElement {
  const { tables } = suggestion;
  return tables.length === 0 ? (
    <Notice tone="warn">No table for {partySize} is free then. Try another time, or choose tables yourself.</Notice>
  ) : (
    <Notice tone="ok">
      <b>{tablesInWords(tables)}</b>, seating {sumBy(tables, ({ capacity }) => capacity)}
    </Notice>
  );
}

interface TableChoiceProps {
  form: Form<ReservationDraft>;
  reservation: ReservationView | null;
  suggestion: Loadable<Suggestion>;
}

export function TableChoice({ form, reservation, suggestion }: TableChoiceProps): ReactElement {
  const id = useId();
  const [openedAtMs] = useState(Date.now);
  const { table_id: chosen, party_size, duration_minutes } = form.values;
  const [startMs, partySize] = [startOf(form.values, useDayRules()), readPartySize(party_size)];
  const minutes = Number(duration_minutes) || (suggestion.data?.duration_minutes ?? DEFAULT_DURATION_MINUTES);
  const error = form.error('table_id');
  // Other tables also answer a refusal of the party's size.
  const choose = (table_id: ReservationDraft['table_id']): void => form.set({ table_id, party_size });
  return (
    <fieldset
      tabIndex={-1}
      aria-labelledby={id}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && `${id}-error`}
      className="grid min-w-0 gap-2 outline-none"
    >
      <div className="flex items-center justify-between gap-3">
        <p id={id} className="text-sm font-medium">
          Table
        </p>
        <Segmented
          label="How the table is picked"
          size="sm"
          options={MODES}
          value={chosen === 'best' ? 'best' : 'chosen'}
          onChange={(mode) => choose(mode === 'best' ? 'best' : [])}
        />
      </div>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {startMs === undefined || partySize === null ? (
        <p className="text-muted">Give the guests, date and time to see which tables are free.</p>
      ) : chosen === 'best' ? (
        <Loaded query={suggestion} skeleton={<Skeleton className="h-12" />}>
          {(best) => <Best suggestion={best} partySize={partySize} />}
        </Loaded>
      ) : (
        <TableTiles
          span={neededSpan({ ...spanOf(startMs, minutes), status: reservation?.status ?? 'booked' }, openedAtMs)}
          partySize={partySize}
          chosen={chosen}
          onChange={choose}
          ownId={reservation?.id}
        />
      )}
    </fieldset>
  );
}
