import { useQuery, useQueryClient } from '@tanstack/react-query';
import { getReservationsRevision, listReservations } from '../../../protocol/routes/reservations.ts';
import { listTables } from '../../../protocol/routes/tables.ts';
import { listWaitlist } from '../../../protocol/routes/waitlist.ts';
import { api } from '../../platform/session.ts';

const ASK_EVERY_MS = 600;
const KEY = ['reservation news'];

/** With no news, time still passes: a party becomes late, and a wait grows shorter. */
export const REFRESH_MS = 30_000;

/** Keeps what is on screen up with the other hosts and the tills. Asking works whichever server took the change. */
export function useNews(): void {
  const client = useQueryClient();
  useQuery({
    queryKey: KEY,
    refetchInterval: ({ state }) => (state.error ? REFRESH_MS : ASK_EVERY_MS),
    async queryFn() {
      const { revision } = await api.call(getReservationsRevision);
      if (revision !== client.getQueryData(KEY)) {
        await client.invalidateQueries({
          predicate: ({ queryKey }) =>
            [listReservations, listWaitlist, listTables].some(({ path }) => String(queryKey[0]).startsWith(path)),
        });
      }
      return revision;
    },
  });
}
