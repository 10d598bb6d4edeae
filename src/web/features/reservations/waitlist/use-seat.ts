import {
  seatWaitingParty,
  type WaitingPartySeating,
  type WaitingPartyView,
} from '../../../../protocol/routes/waitlist.ts';
import type { ApiError } from '../../../platform/api.ts';
import { type Action, useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { toast } from '../../../ui/toast.tsx';

export function useSeat(
  { id, customer_name }: WaitingPartyView,
  { onSeated, onError }: { onSeated?: () => void; onError?: (error: ApiError) => void },
): Action<WaitingPartySeating, WaitingPartyView> {
  return useChange((body: WaitingPartySeating) => api.call(seatWaitingParty, { params: { id }, body }), {
    onSuccess: () => {
      toast.success(`${customer_name}: seated`);
      onSeated?.();
    },
    onError,
  });
}
