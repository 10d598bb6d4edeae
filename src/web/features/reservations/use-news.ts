import { getReservationsRevision, listReservations } from '../../../protocol/routes/reservations.ts';
import { listTables } from '../../../protocol/routes/tables.ts';
import { listWaitlist } from '../../../protocol/routes/waitlist.ts';
import { api } from '../../platform/session.ts';
import { useNews } from '../../platform/use-news.ts';

/** With no news, time still passes: a party becomes late, and a wait grows shorter. */
export const REFRESH_MS = 30_000;

export function useBookingNews(): { isBehind: boolean } {
  return useNews(() => api.call(getReservationsRevision), [listReservations, listWaitlist, listTables]);
}
