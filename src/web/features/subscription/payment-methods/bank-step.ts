import { useRef } from 'react';
import { addPaymentMethod, type NewPaymentMethod } from '../../../../protocol/routes/payment-methods.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { toastAdded, toastNotAdded } from './toasts.ts';

/**
 * The part of saving a card in which a gateway draws over the page. It runs once our dialog has closed, since an open
 * dialog keeps the keyboard and the mouse to itself. Null means that the owner gave up.
 */
export type BankStep = () => Promise<NewPaymentMethod | null>;

interface Saving {
  isPending: boolean;
  error: Error | null;
  start(step: BankStep, isDefault: boolean): void;
  /** There when the bank agreed and only our own call failed, which can be repeated without asking the bank again. */
  retry: (() => void) | undefined;
  reset(): void;
}

export function useBankStep(): Saving {
  const agreed = useRef<NewPaymentMethod | null>(null);
  const save = useChange(
    async (step: BankStep) => {
      agreed.current = await step();
      return agreed.current && api.call(addPaymentMethod, { body: agreed.current });
    },
    { onSuccess: (method) => method && toastAdded(), onError: toastNotAdded },
  );
  const isPassing = save.error !== null && (save.error.status === 0 || save.error.status >= 500);
  return {
    isPending: save.isPending,
    error: save.error,
    reset: save.reset,
    start(step, isDefault) {
      agreed.current = null;
      save.mutate(async () => {
        const proof = await step();
        return proof && { type: 'card', ...proof, isDefault };
      });
    },
    retry: isPassing && agreed.current ? () => save.mutate(async () => agreed.current) : undefined,
  };
}
