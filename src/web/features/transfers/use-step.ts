import { useState } from 'react';
import { v7 as uuid } from 'uuid';
import type { TransferView } from '../../../protocol/routes/transfers.ts';
import { type Action, useChange } from '../../platform/queries.ts';

export type Once = { headers: Record<string, string> };

/** One key while the form is open, so that a second tap or a retry after a lost answer does nothing twice. */
export function useStep(
  send: (once: Once) => Promise<TransferView>,
  onSuccess: (transfer: TransferView) => void,
): Action<void, TransferView> {
  const [once] = useState(() => ({ headers: { 'Idempotency-Key': uuid() } }));
  return useChange<void, TransferView>(() => send(once), { onSuccess });
}
