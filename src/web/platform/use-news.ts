import { type Query, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Endpoint } from '../../protocol/endpoint.ts';
import { ApiError } from './api.ts';

const ASK_EVERY_MS = 600;
const ASK_AFTER_FAILURE_MS = 3_000;

/**
 * Keeps a page up with the other screens and the tills. The office has no event stream, so it asks often for one
 * number, whichever server took the change, and fetches `watched` (and the paths under them) again when that moves.
 * A hidden tab asks nothing, and catches up when it is shown.
 */
export function useNews(ask: () => Promise<{ revision: number }>, watched: readonly Endpoint[]): { isBehind: boolean } {
  const client = useQueryClient();
  const queryKey = ['news', ...watched.map(({ path }) => path)];
  const isWatched = (query: Query): boolean => watched.some(({ path }) => String(query.queryKey[0]).startsWith(path));
  const { isError } = useQuery({
    queryKey,
    staleTime: 0,
    refetchInterval: ({ state }) => (state.error ? ASK_AFTER_FAILURE_MS : ASK_EVERY_MS),
    async queryFn() {
      const { revision } = await ask();
      if (revision === client.getQueryData(queryKey)) return revision;
      // A first fetch that is under way may have been read before the change, and invalidating would not restart it.
      const underWay = client
        .getQueryCache()
        .findAll({ fetchStatus: 'fetching', predicate: (query) => isWatched(query) && query.state.data === undefined });
      await Promise.allSettled(underWay.map(({ promise }) => promise));
      // Waited for, or a busy outlet on a slow line would never see a fetch end. After a failure the news is still new.
      await client.invalidateQueries({ predicate: isWatched });
      const failed = client.getQueryCache().findAll({ type: 'active', predicate: isWatched }).find(wasUnanswered);
      if (failed) throw failed.state.error;
      return revision;
    },
  });
  return { isBehind: isError };
}

/** A refusal would only be repeated. */
function wasUnanswered({ state: { error } }: Query): boolean {
  return error !== null && !(error instanceof ApiError && error.status >= 400 && error.status < 500);
}
