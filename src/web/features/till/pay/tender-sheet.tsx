import { type ComponentProps, type ReactElement, useId, useState } from 'react';
import { toDecimalText, toMinor } from '../../../../domain/money/codec.ts';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Keypad } from '../../../ui/keypad.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { absorbSecondTap } from '../controls/second-tap.ts';
import { useSale } from '../sale/use-sale.ts';
import { useScreen } from '../shell/screen.tsx';
import { typedCharacter, useKeyDown } from '../shell/shortcuts.ts';
import { placeText } from '../text.ts';
import { AmountDue } from './amount-due.tsx';
import { METHOD_KEYS, MethodChoice, methodsFor } from './method-choice.tsx';
import { type Due, readTender, type Tender, type TenderField } from './tender.ts';
import { QuickNotes, UpiCode } from './tender-aids.tsx';
import { MAX_SHARES, useTender } from './use-tender.ts';

function takeLabel({ method, amountMinor, tipMinor, tenderedMinor }: Tender, { balanceMinor, currency }: Due): string {
  const money = (minor: number): string => formatMoney(minor, currency);
  const changeMinor = tenderedMinor - amountMinor - tipMinor;
  const given = money(tenderedMinor);
  const taking = {
    cash: `Take ${given} cash`,
    card: `Take ${given} by card`,
    upi: `Received ${given} by UPI`,
    wallet: `Take ${given} by wallet`,
  }[method];
  if (changeMinor > 0) return `${taking} · change ${money(changeMinor)}`;
  return amountMinor < balanceMinor ? `${taking} · ${money(balanceMinor - amountMinor)} left` : taking;
}

export function TenderSheet(): ReactElement {
  const sale = useSale();
  const { close, wide } = useScreen();
  const { entry, enter, shares, setShares, due, resting, take } = useTender();
  const [padField, setPadField] = useState<TenderField>('amount');
  const id = useId();
  const { currency } = due;
  const { tender, fault } = readTender(entry, due);
  const cash = entry.method === 'cash';
  const owedMinor = due.dueMinor + (toMinor(entry.tip) ?? 0);

  // The fields hold only figures, which leaves the letters free.
  useKeyDown((event) => {
    const key = typedCharacter(event)?.toLowerCase() ?? '';
    if (!/^[a-z]$/.test(key)) return;
    event.preventDefault();
    const method = methodsFor(currency).find((one) => one === METHOD_KEYS[key]);
    if (method) enter({ method });
    if (key === 's') setShares(Math.min(shares + 1, MAX_SHARES));
    if (key === 'a' || key === 't') document.getElementById(id + (key === 'a' ? 'amount' : 'tip'))?.focus();
  });

  const field = (name: TenderField): Omit<ComponentProps<typeof MoneyField>, 'label'> => ({
    id: id + name,
    currency,
    value: entry[name],
    error: fault?.field === name ? fault.message : null,
    // The pad beside it stands in for a keyboard that would cover the sheet.
    inputMode: wide ? 'none' : 'decimal',
    onFocus: () => setPadField(name),
    onChange: (event) => enter({ [name]: event.target.value }),
  });

  async function submit(): Promise<void> {
    await take();
    setPadField('amount');
    if (wide) document.getElementById(`${id}amount`)?.focus();
  }

  const footer = (
    <Button
      type="submit"
      variant="primary"
      className="min-h-14! w-full text-lg!"
      disabled={!tender || resting}
      onClick={absorbSecondTap}
    >
      {tender ? takeLabel(tender, due) : 'Take payment'}
    </Button>
  );
  return (
    <Dialog
      title={`Pay · ${placeText(sale)}${sale.order ? ` #${sale.order.token}` : ''}`}
      size={wide ? 'lg' : 'md'}
      onClose={close}
      onSubmit={submit}
      footer={footer}
    >
      <div className="flex gap-6">
        <div className="grid min-w-0 grow grid-cols-1 min-h-104 content-start gap-3">
          <AmountDue due={due} shares={shares} onShares={setShares} />
          <MethodChoice method={entry.method} currency={currency} onChange={(method) => enter({ method })} />
          <div className="grid grid-cols-[3fr_2fr] gap-2">
            <MoneyField
              label={cash ? 'Cash received' : 'Amount'}
              placeholder={toDecimalText(cash ? owedMinor : due.dueMinor)}
              {...field('amount')}
            />
            <MoneyField label="Tip" placeholder="0" {...field('tip')} />
          </div>
          {cash && (
            <QuickNotes
              owedMinor={owedMinor}
              currency={currency}
              disabled={resting || fault?.field === 'tip'}
              onTake={(minor) => take({ amount: toDecimalText(minor) })}
            />
          )}
          {entry.method === 'upi' && tender && (
            <UpiCode amountMinor={tender.tenderedMinor} note={`${placeText(sale)} ${sale.order?.token ?? ''}`.trim()} />
          )}
          {(entry.method === 'card' || entry.method === 'wallet') && (
            <p className="text-sm text-muted">
              Charge it on the {entry.method === 'card' ? 'card machine' : 'wallet’s app'} first, then record it here.
            </p>
          )}
        </div>
        {wide && (
          <Keypad
            mode="amount"
            className="w-64 shrink-0"
            value={entry[padField]}
            onChange={(text) => enter({ [padField]: text })}
            onEnter={submit}
          />
        )}
      </div>
    </Dialog>
  );
}
