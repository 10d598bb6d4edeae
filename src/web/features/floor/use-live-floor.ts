import type { UseQueryResult } from '@tanstack/react-query';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { getFloor, getFloorRevision } from '../../../protocol/routes/floor.ts';
import type { ApiError } from '../../platform/api.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { useNews } from '../../platform/use-news.ts';

/** Times seated and bookings move on with nothing changing. */
const REFRESH_MS = 20_000;

export function useLiveFloor(): { floor: UseQueryResult<DataOf<typeof getFloor>, ApiError>; isBehind: boolean } {
  const { isBehind } = useNews(() => api.call(getFloorRevision), [getFloor]);
  const floor = useData(getFloor, {}, { refetchInterval: REFRESH_MS });
  return { floor, isBehind: floor.data !== undefined && (isBehind || floor.isError) };
}
