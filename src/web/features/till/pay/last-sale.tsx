import { CircleCheck, Printer, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Invoice } from '../../../../domain/invoice/invoice.ts';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { changeOf } from '../../../../domain/order/balance.ts';
import { findBill } from '../../../../domain/order/commands/guards.ts';
import type { Bill } from '../../../../domain/order/order.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Money } from '../../../ui/money.tsx';
import { KeyHint } from '../controls/key-hint.tsx';
import { PaperChoice } from '../printing/printer-sheet.tsx';
import { usePrinting } from '../printing/use-printing.ts';
import { useDesk } from '../sale/desk.ts';
import { SHORTCUTS } from '../shell/shortcuts.ts';
import { paymentText } from './payment-text.ts';
import { useSendBill } from './send-bill.tsx';

interface LastSale {
  orderId: string;
  bill: Bill;
  invoice: Invoice;
  changeMinor: number;
}

export function useLastSale(): LastSale | null {
  const [{ lastSale }] = useDesk();
  const order = useReplicaState().orders.get(lastSale?.orderId ?? '');
  const bill = order && lastSale && findBill(order, lastSale.billId);
  const invoice = bill?.invoices[0];
  if (!order || !bill || !invoice) return null;
  const payment = bill.payments.at(-1);
  return { orderId: order.id, bill, invoice, changeMinor: payment ? changeOf(payment) : 0 };
}

/** Stands where the next order will be, so that the next sale needs no tap to begin. */
export function LastSaleCard({ orderId, bill, invoice, changeMinor }: LastSale): ReactElement {
  const sendBill = useSendBill();
  const printing = usePrinting();
  const { currency } = invoice;
  return (
    <section aria-label="Last sale" className="my-auto grid animate-fade grid-cols-1 gap-2 p-4">
      <div role="status" className="rounded-card bg-ok-soft p-4 text-center text-on-ok-soft">
        <p className="flex items-center justify-center gap-1.5 font-semibold">
          <CircleCheck aria-hidden className="size-5" /> Paid {formatMoney(invoice.totals.totalMinor, currency)}
        </p>
        <p className="text-sm">{bill.payments.map((payment) => paymentText(payment, currency)).join(', ')}</p>
        <div className="my-3 flex flex-wrap justify-evenly gap-x-6 gap-y-2 border-y border-dashed border-current/30 py-3">
          <p>
            Change <Money minor={changeMinor} currency={currency} className="block font-display text-4xl font-bold" />
          </p>
          <p>
            Token <span className="block font-display text-4xl font-bold">{invoice.token}</span>
          </p>
        </div>
        <p className="text-sm font-medium select-text">{invoice.number}</p>
      </div>
      <Button icon={Printer} className="min-h-14!" onClick={() => printing.invoice(bill)}>
        Print invoice <KeyHint>{SHORTCUTS.print.keys}</KeyHint>
      </Button>
      <Button icon={Send} onClick={() => sendBill(orderId)}>
        Send the bill
      </Button>
      <PaperChoice />
      <p className="mt-1 text-center text-sm text-muted">Tap a dish to start the next sale.</p>
    </section>
  );
}

export function LastSaleStrip(): ReactElement | null {
  const last = useLastSale();
  const printing = usePrinting();
  const sendBill = useSendBill();
  if (!last) return null;
  const { orderId, bill, invoice, changeMinor } = last;
  return (
    <section aria-label="Last sale" className="flex shrink-0 items-center bg-ok-soft pr-1 pl-4 text-on-ok-soft">
      <div role="status" className="min-w-0 grow leading-tight">
        <p className="font-bold">
          Token {invoice.token} · Change {formatMoney(changeMinor, invoice.currency)}
        </p>
        <p className="truncate text-xs">
          Paid {formatMoney(invoice.totals.totalMinor, invoice.currency)} · {invoice.number}
        </p>
      </div>
      <IconButton label="Send the bill" icon={Send} onClick={() => sendBill(orderId)} />
      <IconButton label="Print invoice" icon={Printer} onClick={() => printing.invoice(bill)} />
    </section>
  );
}
