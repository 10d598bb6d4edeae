import type { ReactElement } from 'react';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSale } from '../sale/use-sale.ts';
import { useSelling } from '../sale/use-selling.ts';
import { useScreen } from '../shell/screen.tsx';
import { TenderSheet } from './tender-sheet.tsx';

export function PaySheet(): ReactElement {
  const { lines, paidMinor, balanceMinor, currency } = useSale();
  const { pay } = useSelling();
  const { close } = useScreen();
  if (lines.length === 0) {
    return (
      <Dialog
        title="Take no payment"
        description="This order has just been settled or cancelled elsewhere."
        size="sm"
        onClose={close}
      />
    );
  }
  if (balanceMinor > 0) return <TenderSheet />;
  const covered = paidMinor > 0 ? 'Payments already cover this bill.' : 'This bill comes to nothing.';
  const excess = balanceMinor < 0 ? ` Refund the extra ${formatMoney(-balanceMinor, currency)} afterwards.` : '';
  return (
    <ConfirmDialog
      title="Nothing left to pay"
      description={covered + excess}
      confirmLabel="Settle and issue invoice"
      onConfirm={() => pay(null)}
      onClose={close}
    />
  );
}
