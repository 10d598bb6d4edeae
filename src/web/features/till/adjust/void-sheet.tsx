import { type ReactElement, useState } from 'react';
import type { Line } from '../../../../domain/order/order.ts';
import { Stepper } from '../controls/stepper.tsx';
import { usePerform } from '../staff/use-perform.ts';
import { ReasonSheet } from './reason-sheet.tsx';

export function VoidSheet({ orderId, line }: { orderId: string; line: Line }): ReactElement {
  const perform = usePerform();
  const [quantity, setQuantity] = useState(line.quantity);
  return (
    <ReasonSheet
      danger
      title={`Void ${quantity} × ${line.name}`}
      description="It comes off the bill, and the kitchen’s ticket changes."
      usual={['Guest changed mind', 'Keyed in wrongly', 'Took too long', 'Not available']}
      confirmLabel="Void"
      onReason={(reason) =>
        perform((work) => work.run(orderId, { type: 'order.void_line', lineId: line.id, quantity, reason }))
      }
    >
      {line.quantity > 1 && (
        <div className="flex items-center justify-between font-medium">
          How many of {line.quantity}?
          <Stepper of="to void" value={quantity} min={1} max={line.quantity} onChange={setQuantity} />
        </div>
      )}
    </ReasonSheet>
  );
}
