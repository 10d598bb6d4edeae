import type { DayRules } from '../../../domain/outlet/business-date.ts';
import { type ReservationView, type Suggestion, suggestTables } from '../../../protocol/routes/reservations.ts';
import { useData } from '../../platform/queries.ts';
import type { Loadable } from '../../ui/loaded.tsx';
import { readPartySize } from './party-size-field.tsx';
import { isMoved, type ReservationDraft, startOf } from './reservation-draft.ts';

/** For the draft exactly as it stands, so that nobody overrides a warning about some other time. */
export function useSuggestion(
  draft: ReservationDraft,
  before: ReservationView | null,
  rules: DayRules,
): Loadable<Suggestion> {
  const [startMs, partySize] = [startOf(draft, rules), readPartySize(draft.party_size)];
  const query = {
    starts_at: new Date(startMs ?? 0).toISOString(),
    party_size: partySize ?? 1,
    ...(draft.duration_minutes && { duration_minutes: Number(draft.duration_minutes) }),
    ...(before && { reservation_id: before.id }),
  };
  const { data, error, refetch } = useData(
    suggestTables,
    { query },
    { enabled: startMs !== undefined && partySize !== null },
  );
  if (!data || !before || isMoved(before, draft, rules)) return { data, error, refetch };
  const hasGrown = before.status === 'booked' && query.party_size > before.party_size;
  const warnings = data.warnings.filter(({ code }) => hasGrown && code === 'over_pacing');
  return { data: { ...data, warnings }, error, refetch };
}
