import { type ReactElement, useState } from 'react';
import { type Discount, discountOn } from '../../../../domain/bill/calculate-bill.ts';
import { WHOLE_PPM } from '../../../../domain/money/arithmetic.ts';
import { toMinor, toPpm } from '../../../../domain/money/codec.ts';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { ORDER_LIMITS } from '../../../../domain/order/order.ts';
import { Button } from '../../../ui/button.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useSale } from '../sale/use-sale.ts';
import { useScreen } from '../shell/screen.tsx';
import { cleanText } from '../text.ts';
import { useDiscountTarget } from './discount-target.ts';

type Kind = 'percent' | 'amount';
const KINDS = [
  { value: 'percent', label: 'Percent' },
  { value: 'amount', label: 'Amount' },
] as const;
const USUAL_PERCENTS = ['5', '10', '15', '20'];

function readDiscount(kind: Kind, typed: string, reason: string, wholeMinor: number): Discount | null {
  if (kind === 'percent') {
    const ratePpm = toPpm(typed);
    return ratePpm && ratePpm <= WHOLE_PPM ? { kind, ratePpm, reason } : null;
  }
  const amountMinor = toMinor(typed);
  return amountMinor && amountMinor <= wholeMinor ? { kind, amountMinor, reason } : null;
}

export function DiscountSheet({ lineId }: { lineId: string | null }): ReactElement {
  const { currency } = useSale();
  const target = useDiscountTarget(lineId);
  const { close } = useScreen();
  const [kind, setKind] = useState<Kind>('percent');
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useState('');
  const discount = readDiscount(kind, typed, cleanText(reason), target.wholeMinor);
  const limit = kind === 'percent' ? '100' : formatMoney(target.wholeMinor, currency);
  const field = {
    value: typed,
    error: /[^0.]/.test(typed) && !discount ? `Enter a number up to ${limit}` : null,
    onChange: (event: { target: { value: string } }) => setTyped(event.target.value),
  };

  async function set(next: Discount | null): Promise<void> {
    if (await target.set(next)) close();
  }

  const footer = (
    <>
      {target.current && <Button onClick={() => set(null)}>Remove discount</Button>}
      <Button type="submit" variant="primary" disabled={!discount}>
        {discount ? `Take off ${formatMoney(discountOn(target.wholeMinor, discount), currency)}` : 'Take off'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Discount on ${target.name}`}
      description={target.warning}
      size="sm"
      onClose={close}
      onSubmit={() => discount && set(discount)}
      footer={footer}
    >
      <div className="grid gap-3">
        <Segmented label="Kind of discount" value={kind} options={KINDS} onChange={setKind} />
        {kind === 'amount' ? (
          <MoneyField label="Amount off" currency={currency} {...field} />
        ) : (
          <>
            <TextField label="Percent off" inputMode="decimal" autoComplete="off" {...field} />
            <div className="grid grid-cols-4 gap-2">
              {USUAL_PERCENTS.map((percent) => (
                <Chip key={percent} selected={typed === percent} onClick={() => setTyped(percent)}>
                  {percent}%
                </Chip>
              ))}
            </div>
          </>
        )}
        <TextField
          label="Reason (optional)"
          autoComplete="off"
          maxLength={ORDER_LIMITS.noteLength}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      </div>
    </Dialog>
  );
}
