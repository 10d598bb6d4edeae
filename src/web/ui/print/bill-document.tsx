import type { ReactElement } from 'react';
import { upiLink } from '../../../domain/bill/upi.ts';
import { type Invoice, invoiceTitle, type PrintedBill } from '../../../domain/invoice/invoice.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { NewPayment } from '../../../domain/order/order.ts';
import type { PaperSize } from '../../../domain/outlet/outlet.ts';
import { QrCode } from '../qr-code.tsx';
import { BillLines } from './bill-lines.tsx';
import { BillTotals, PaymentRows } from './bill-totals.tsx';
import { Letterhead, Signature } from './letterhead.tsx';
import { type Fact, Part, Row, Sheet } from './sheet.tsx';
import { TaxSummary } from './tax-summary.tsx';
import { isUnderGst, ORDER_TYPE_LABELS, stampText, tableText } from './wording.ts';

interface BillDocumentProps {
  bill: PrintedBill | Invoice;
  payments: readonly NewPayment[];
  paper: PaperSize;
  /** For the code on a bill that is still to be paid. */
  upiId: string | null;
  duplicate?: boolean;
}

function UpiCode({ bill, upiId, dueMinor }: { bill: PrintedBill; upiId: string; dueMinor: number }): ReactElement {
  const link = upiLink({ upiId, payee: bill.seller.name, amountMinor: dueMinor, note: `Order ${bill.token}` });
  return (
    <Part className="break-inside-avoid text-center">
      <p className="font-semibold">Scan to pay {formatMoney(dueMinor, bill.currency)} by UPI</p>
      <QrCode value={link} label="UPI payment code" size={152} className="mx-auto" />
      <p>{upiId}</p>
    </Part>
  );
}

function Taxes({ bill }: { bill: PrintedBill }): ReactElement | null {
  const { totals, pricing, currency } = bill;
  if (totals.taxGroups.every((group) => group.taxes.length === 0)) return null;
  return (
    <Part>
      <p className="font-semibold">{pricing.pricesIncludeTax ? 'Tax included in the prices' : 'Tax summary'}</p>
      <TaxSummary groups={totals.taxGroups} pricing={pricing} currency={currency} />
    </Part>
  );
}

/** An invoice once it has a number, and until then the bill that a guest reads before paying. */
export function BillDocument({ bill, payments, paper, upiId, duplicate = false }: BillDocumentProps): ReactElement {
  const number = 'number' in bill ? bill.number : null;
  const title = number ? invoiceTitle(bill.pricing) : 'Bill';
  const dueMinor = number ? 0 : bill.totals.totalMinor - sumBy(payments, (payment) => payment.amountMinor);
  const facts: Fact[] = [
    ['Number', number],
    ['Date', stampText(bill.issued)],
    [
      'Order',
      [ORDER_TYPE_LABELS[bill.orderType], bill.tableName && tableText(bill.tableName)].filter(Boolean).join(' · '),
    ],
    ['Token', bill.token],
    ['Billed by', bill.issuedBy],
  ];

  const sums = (
    <Part className="break-inside-avoid">
      <BillTotals bill={bill} />
      <PaymentRows payments={payments} currency={bill.currency} />
      {payments.length > 0 && dueMinor > 0 && (
        <Row label="Left to pay" className="mt-[0.3em] text-[1.2em] font-bold">
          {formatMoney(dueMinor, bill.currency)}
        </Row>
      )}
    </Part>
  );
  const notes = (
    <div>
      <Taxes bill={bill} />
      {upiId && dueMinor > 0 && bill.currency === 'INR' && <UpiCode bill={bill} upiId={upiId} dueMinor={dueMinor} />}
    </div>
  );

  return (
    <Sheet paper={paper} label={title}>
      <Letterhead
        bill={bill}
        paper={paper}
        title={title}
        facts={facts}
        mark={number ? (duplicate ? 'DUPLICATE' : null) : 'This is not an invoice'}
      />
      <BillLines bill={bill} paper={paper} />
      {paper === 'a4' ? (
        <div className="mt-[0.8em] grid grid-cols-2 gap-[4em]">
          {notes}
          {sums}
        </div>
      ) : (
        <>
          {sums}
          {notes}
        </>
      )}
      {number && isUnderGst(bill.pricing) && <Signature bill={bill} paper={paper} />}
      <Part className="break-inside-avoid text-center whitespace-pre-line">
        {!number && bill.totals.serviceChargeMinor > 0 && (
          <p>The service charge is voluntary. Ask us and we will take it off.</p>
        )}
        {bill.seller.footer && <p>{bill.seller.footer}</p>}
        {number && paper !== 'a4' && bill.orderType !== 'dine_in' && (
          <p className="text-[2em] font-bold">Token {bill.token}</p>
        )}
      </Part>
    </Sheet>
  );
}
