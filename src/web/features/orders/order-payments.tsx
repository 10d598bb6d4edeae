import { Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { METHOD_LABELS } from '../../../domain/printing/wording.ts';
import type { OrderView } from '../../../protocol/routes/order-view.ts';
import type { PaymentView } from '../../../protocol/routes/payments.ts';
import { useSettings } from '../../platform/office.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { Entry } from './entry.tsx';
import { RefundDialog } from './refund-dialog.tsx';

interface PaymentEntryProps {
  payment: PaymentView;
  currency: Currency;
  onRefund: () => void;
}

function PaymentEntry({ payment, currency, onRefund }: PaymentEntryProps): ReactElement {
  const { time_zone: timeZone } = useSettings();
  const money = (major: number): string => formatMoney(minorOf(major), currency);
  const method = METHOD_LABELS[payment.method];
  return (
    <Entry
      title={method}
      amount={<Amount major={payment.amount} currency={currency} />}
      action={
        payment.refunded < payment.amount && (
          <Button size="sm" icon={Undo2} aria-label={`Refund ${method} ${money(payment.amount)}`} onClick={onRefund}>
            Refund
          </Button>
        )
      }
    >
      {formatInstant(payment.created_at, timeZone)}
      {payment.tip > 0 && ` · ${money(payment.tip)} tip`}
      {payment.change > 0 && ` · ${money(payment.change)} change from ${money(payment.tendered)}`}
      {payment.refunds.map((refund) => (
        <p key={refund.id} className="text-danger">
          {`${money(refund.amount)} refunded on ${formatInstant(refund.created_at, timeZone)}`}
          {refund.reason && `: ${refund.reason}`}
        </p>
      ))}
    </Entry>
  );
}

export function OrderPayments({ order }: { order: OrderView }): ReactElement {
  const [refundingId, setRefundingId] = useState<string | null>(null);
  const refunding = order.payments.find((payment) => payment.id === refundingId);
  return (
    <Card title="Payments" flush>
      {order.payments.length === 0 ? (
        <p className="p-5 text-muted">Nothing has been paid. Payments are taken at the till.</p>
      ) : (
        <ul aria-label="Payments" className="divide-y">
          {order.payments.map((payment) => (
            <PaymentEntry
              key={payment.id}
              payment={payment}
              currency={order.currency}
              onRefund={() => setRefundingId(payment.id)}
            />
          ))}
        </ul>
      )}
      {refunding && <RefundDialog payment={refunding} currency={order.currency} onClose={() => setRefundingId(null)} />}
    </Card>
  );
}
