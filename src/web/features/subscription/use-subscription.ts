import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getSubscription, type SubscriptionView } from '../../../protocol/routes/subscriptions.ts';
import type { ApiError } from '../../platform/api.ts';
import { api } from '../../platform/session.ts';

const PENDING_REFRESH_MS = 5_000;

function noneIfMissing(error: ApiError): null {
  if (error.status === 404) return null;
  throw error;
}

/** Null when the restaurant has none. */
export function useSubscription(enabled = true): UseQueryResult<SubscriptionView | null, ApiError> {
  return useQuery({
    queryKey: [getSubscription.path, 'or none'],
    queryFn: () => api.call(getSubscription).catch(noneIfMissing),
    refetchInterval: ({ state }) => (state.data?.unpaid?.pending ? PENDING_REFRESH_MS : false),
    enabled,
  });
}
