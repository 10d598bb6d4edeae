import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { getFloor, getFloorRevision } from '../../../protocol/routes/floor.ts';
import type { ApiError } from '../../platform/api.ts';
import { useData } from '../../platform/queries.ts';

const ASK_EVERY_MS = 700;
/** Times seated and bookings move on with nothing changing. */
const REFRESH_MS = 20_000;

/** The office has no event stream, so it asks often for one number and fetches the floor when that moves. */
export function useLiveFloor(): { floor: UseQueryResult<DataOf<typeof getFloor>, ApiError>; isBehind: boolean } {
  const pulse = useData(getFloorRevision, {}, { refetchInterval: ASK_EVERY_MS });
  const floor = useData(getFloor, {}, { refetchInterval: REFRESH_MS });
  const revision = pulse.data?.revision;
  const { refetch, isFetching, isError } = floor;
  const shownRevision = floor.data?.revision;
  useEffect(() => {
    // A fetch is left to finish, or a busy outlet on a slow line would never see one end.
    if (revision === undefined || shownRevision === undefined || isFetching || isError) return;
    if (revision > shownRevision) void refetch();
  }, [revision, shownRevision, isFetching, isError, refetch]);
  return { floor, isBehind: floor.data !== undefined && (pulse.isError || isError) };
}
