import type { ReactElement } from 'react';
import type { PrintedBill } from '../../../domain/invoice/invoice.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { type Currency, formatAmount, formatMoney } from '../../../domain/money/currency.ts';
import { changeOf } from '../../../domain/order/balance.ts';
import type { NewPayment } from '../../../domain/order/order.ts';
import { Row, TotalRow } from './sheet.tsx';
import { TaxRows } from './tax-summary.tsx';
import { discountText, METHOD_LABELS, rateText } from './wording.ts';

export function AmountRow({
  label,
  minor,
  currency,
}: {
  label: string;
  minor: number;
  currency: Currency;
}): ReactElement | null {
  return minor === 0 ? null : <Row label={label}>{formatAmount(minor, currency)}</Row>;
}

export function BillTotals({ bill }: { bill: PrintedBill }): ReactElement {
  const { totals, currency, discount } = bill;
  const onLinesMinor = sumBy(totals.lines, (line) => line.lineDiscountMinor);
  return (
    <>
      <Row label="Subtotal">{formatAmount(totals.subtotalMinor, currency)}</Row>
      <AmountRow label="Item discounts" minor={-onLinesMinor} currency={currency} />
      {discount && (
        <AmountRow label={discountText(discount)} minor={onLinesMinor - totals.discountMinor} currency={currency} />
      )}
      <AmountRow
        label={`Service charge ${rateText(bill.serviceChargePpm)} (voluntary)`}
        minor={totals.serviceChargeMinor}
        currency={currency}
      />
      {!bill.pricing.pricesIncludeTax && <TaxRows groups={totals.taxGroups} currency={currency} />}
      <AmountRow label="Round-off" minor={totals.roundOffMinor} currency={currency} />
      <TotalRow label="Total">{formatMoney(totals.totalMinor, currency)}</TotalRow>
    </>
  );
}

export function PaymentRows({
  payments,
  currency,
}: {
  payments: readonly NewPayment[];
  currency: Currency;
}): ReactElement {
  return (
    <>
      {payments.map((payment) => (
        <div key={payment.id} className="mt-[0.3em]">
          <Row
            label={`Paid by ${payment.method === 'upi' ? 'UPI' : METHOD_LABELS[payment.method].toLowerCase()}`}
            className="font-semibold"
          >
            {formatAmount(payment.amountMinor, currency)}
          </Row>
          <div className="pl-[0.8em]">
            <AmountRow label="Tip" minor={payment.tipMinor} currency={currency} />
            <AmountRow label="Tendered" minor={changeOf(payment) > 0 ? payment.tenderedMinor : 0} currency={currency} />
            <AmountRow label="Change" minor={changeOf(payment)} currency={currency} />
          </div>
        </div>
      ))}
    </>
  );
}
