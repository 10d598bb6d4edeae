import type { ReactElement } from 'react';
import { upiLink } from '../../../../domain/bill/upi.ts';
import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { trimMoney } from '../../../ui/at-a-glance.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { absorbSecondTap } from '../controls/second-tap.ts';
import { quickNotes } from './tender.ts';

interface QuickNotesProps {
  owedMinor: number;
  currency: Currency;
  disabled: boolean;
  onTake: (tenderedMinor: number) => void;
}

export function QuickNotes({ owedMinor, currency, disabled, onTake }: QuickNotesProps): ReactElement {
  return (
    <fieldset disabled={disabled} aria-label="Notes handed over" className="grid min-w-0 grid-cols-2 gap-2">
      {quickNotes(owedMinor, currency).map((minor) => (
        <Button
          key={minor}
          className="min-h-15! flex-col gap-0!"
          onClick={(event) => {
            absorbSecondTap(event);
            onTake(minor);
          }}
        >
          <span className="font-display text-xl">{trimMoney(minor, currency)}</span>{' '}
          <span className="text-xs font-normal text-muted">change {trimMoney(minor - owedMinor, currency)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

export function UpiCode({ amountMinor, note }: { amountMinor: number; note: string }): ReactElement {
  const { upiId, name } = useReplicaState().settings;
  if (!upiId) {
    return (
      <Notice title="Use the counter’s own QR code">
        With a UPI ID in the office’s settings, a code for the exact amount appears here.
      </Notice>
    );
  }
  return (
    <div className="flex items-center gap-3">
      <QrCode
        value={upiLink({ upiId, payee: name, amountMinor, note })}
        label={`UPI code for ${formatMoney(amountMinor, 'INR')}`}
        size={168}
        className="shrink-0"
      />
      <div className="min-w-0 text-sm">
        <p className="font-semibold wrap-anywhere">{upiId}</p>
        <p className="mt-1 text-muted">Confirm only once the money shows on your bank’s app or speaker.</p>
      </div>
    </div>
  );
}
