import { Printer, Send } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import { refundedOf } from '../../../../domain/order/balance.ts';
import type { Order } from '../../../../domain/order/order.ts';
import { stampText } from '../../../../domain/printing/wording.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Money } from '../../../ui/money.tsx';
import { paymentText } from '../pay/payment-text.ts';
import { useSendBill } from '../pay/send-bill.tsx';
import { usePrinting } from '../printing/use-printing.ts';

interface DocumentRowProps {
  kind: string;
  number: string;
  minor: number;
  currency: Currency;
  onPrint: () => void;
  children: ReactNode;
}

function DocumentRow({ kind, number, minor, currency, onPrint, children }: DocumentRowProps): ReactElement {
  return (
    <li className="flex items-center gap-3 py-2 pr-3 pl-4">
      <div className="min-w-0 grow text-sm wrap-anywhere text-muted">
        <p className="flex justify-between gap-2 text-base font-semibold text-ink">
          {kind} <Money minor={minor} currency={currency} />
        </p>
        <p className="text-ink select-text">{number}</p>
        {children}
      </div>
      <IconButton
        variant="secondary"
        label={`Print ${kind.toLowerCase()} ${number}`}
        icon={Printer}
        onClick={onPrint}
      />
    </li>
  );
}

export function SettledBills({ order }: { order: Order }): ReactElement {
  const printing = usePrinting();
  const sendBill = useSendBill();
  const { currency } = order;
  return (
    <ul className="divide-y border-b empty:hidden">
      {order.bills.map((bill) => {
        const [invoice] = bill.invoices;
        if (!invoice) return null;
        return (
          <Fragment key={bill.id}>
            <DocumentRow
              kind="Invoice"
              number={invoice.number}
              minor={invoice.totals.totalMinor}
              currency={currency}
              onPrint={() => printing.invoice(bill)}
            >
              <p>{stampText(invoice.issued)}</p>
              {bill.payments.map((payment) => (
                <p key={payment.id}>
                  {paymentText(payment, currency)}
                  {payment.refunds.length > 0 && `, ${formatMoney(refundedOf(payment), currency)} refunded`}
                </p>
              ))}
            </DocumentRow>
            {bill.creditNotes.map((note) => (
              <DocumentRow
                key={note.number}
                kind="Credit note"
                number={note.number}
                minor={-note.totalMinor}
                currency={currency}
                onPrint={() => printing.creditNote(note, invoice)}
              >
                <p>{note.reason}</p>
              </DocumentRow>
            ))}
          </Fragment>
        );
      })}
      {order.bills.some(({ invoices }) => invoices.length > 0) && (
        <li className="grid px-3 py-2">
          <Button icon={Send} onClick={() => sendBill(order.id)}>
            Send the bill
          </Button>
        </li>
      )}
    </ul>
  );
}
