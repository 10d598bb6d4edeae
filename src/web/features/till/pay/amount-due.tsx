import type { ReactElement } from 'react';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { changeOf } from '../../../../domain/order/balance.ts';
import { Money } from '../../../ui/money.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Stepper } from '../controls/stepper.tsx';
import { useSale } from '../sale/use-sale.ts';
import { paymentText } from './payment-text.ts';
import type { Due } from './tender.ts';
import { MAX_SHARES } from './use-tender.ts';

interface AmountDueProps {
  due: Due;
  shares: number;
  onShares: (shares: number) => void;
}

export function AmountDue({ due, shares, onShares }: AmountDueProps): ReactElement {
  const { currency } = due;
  const payments = useSale().bill?.payments ?? [];
  const last = payments.at(-1);
  const whole = payments.length > 0 ? 'Left to pay' : 'To pay';
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-2">
        <p role="status">
          <span className="block text-sm text-muted">
            {shares > 1 ? `One share of ${formatMoney(due.balanceMinor, currency)}` : whole}
          </span>{' '}
          <Money
            minor={due.dueMinor}
            currency={currency}
            className="font-display text-3xl/12 font-bold sm:text-4xl/12"
          />
        </p>
        <div>
          <p className="text-center text-sm text-muted">Equal shares</p>
          <Stepper of="shares" value={shares} min={1} max={MAX_SHARES} onChange={onShares} />
        </div>
      </div>
      {last && (
        <Notice
          tone="ok"
          className="py-2!"
          title={changeOf(last) > 0 && `Change ${formatMoney(changeOf(last), currency)}`}
        >
          Taken: {payments.map((payment) => paymentText(payment, currency)).join(', ')}
        </Notice>
      )}
    </>
  );
}
