import type { ReactElement } from 'react';
import type { Order } from '../../../../domain/order/order.ts';
import { toast } from '../../../ui/toast.tsx';
import { newDraft } from '../sale/draft.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { usePerform } from '../staff/use-perform.ts';
import { ReasonSheet } from './reason-sheet.tsx';

export function CancelSheet({ order }: { order: Order }): ReactElement {
  const perform = usePerform();
  const drafting = useDrafting();

  async function cancel(reason: string): Promise<Order | null> {
    const cancelled = await perform((work) => work.run(order.id, { type: 'order.cancel', reason }));
    if (cancelled) {
      drafting.change(newDraft());
      toast.success(`Order ${order.token} is cancelled`);
    }
    return cancelled;
  }

  return (
    <ReasonSheet
      danger
      title={`Cancel order ${order.token}`}
      description="Every dish on it is voided. This cannot be undone."
      usual={['Guest left', 'Keyed in wrongly', 'Entered twice', 'Cannot be made']}
      confirmLabel="Cancel order"
      onReason={cancel}
    />
  );
}
