import { Ban, ConciergeBell, Gift, Percent, Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Line, Order } from '../../../../domain/order/order.ts';
import { ticketItems } from '../../../../domain/order/status.ts';
import { withPortion } from '../../../../domain/order/tickets.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ActionList } from '../controls/action-list.tsx';
import { isWaiting, useServing } from '../orders/use-serving.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { useScreen } from '../shell/screen.tsx';
import { ComplimentarySheet } from './complimentary-sheet.tsx';
import { DiscountSheet } from './discount-sheet.tsx';
import { VoidSheet } from './void-sheet.tsx';

/** What can be done to a line that the kitchen already has. */
export function LineSheet({ order, line }: { order: Order; line: Line }): ReactElement {
  const { catalogue } = useReplicaState();
  const { open, close } = useScreen();
  const { add } = useDrafting();
  const { serve } = useServing();
  const portion = catalogue.items.get(line.menuItemId)?.portions.find(({ name }) => name === line.portionName);
  const waiting = ticketItems(order).filter((item) => item.lineId === line.id && isWaiting(item));

  function repeat(portionId: string): void {
    const optionIds = line.options.map(({ id }) => id);
    add({ itemId: line.menuItemId, name: line.name, portionId, optionIds, quantity: 1, note: line.note });
    close();
  }

  return (
    <Dialog title={`${line.quantity} × ${withPortion(line.name, line.portionName)}`} size="sm" onClose={close}>
      <ActionList
        actions={[
          portion !== undefined && { label: 'Repeat', icon: Repeat, run: () => repeat(portion.id) },
          waiting.length > 0 && { label: 'Served', icon: ConciergeBell, run: () => serve(order, waiting).then(close) },
          {
            label: line.discount ? 'Change discount' : 'Discount',
            icon: Percent,
            run: () => open(<DiscountSheet lineId={line.id} />),
          },
          { label: 'Complimentary', icon: Gift, run: () => open(<ComplimentarySheet lineId={line.id} />) },
          { label: 'Void', icon: Ban, danger: true, run: () => open(<VoidSheet orderId={order.id} line={line} />) },
        ]}
      />
    </Dialog>
  );
}
