import { Armchair, Ban, ChefHat, Gift, HandCoins, Percent, Printer, Trash2, Undo2, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { heldOn } from '../../../../domain/order/balance.ts';
import { rateText } from '../../../../domain/printing/wording.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ActionList } from '../controls/action-list.tsx';
import { RefundSheet } from '../pay/refund-sheet.tsx';
import { usePrinting } from '../printing/use-printing.ts';
import { newDraft } from '../sale/draft.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { useSale } from '../sale/use-sale.ts';
import { useSelling } from '../sale/use-selling.ts';
import { useScreen } from '../shell/screen.tsx';
import { usePerform } from '../staff/use-perform.ts';
import { TablePicker } from '../tables/table-picker.tsx';
import { placeText } from '../text.ts';
import { CancelSheet } from './cancel-sheet.tsx';
import { ComplimentarySheet } from './complimentary-sheet.tsx';
import { CustomerSheet } from './customer-sheet.tsx';
import { DiscountSheet } from './discount-sheet.tsx';

export function ActionsSheet(): ReactElement {
  const sale = useSale();
  const { order, bill } = sale;
  const { settings } = useReplicaState();
  const { open, close } = useScreen();
  const drafting = useDrafting();
  const selling = useSelling();
  const printing = usePrinting();
  const perform = usePerform();

  const dineIn = sale.type === 'dine_in' && !sale.closed;
  const hasLines = sale.lines.length > 0;
  const hasUnsent = sale.unsent.length > 0;
  const charged = sale.terms.serviceChargePpm > 0;
  const holdsMoney = order?.bills.some((one) => heldOn(one) > 0) ?? false;
  const closing = (run: () => unknown) => (): void => {
    close();
    run();
  };

  function toggleServiceCharge(): void {
    const ratePpm = charged ? 0 : settings.serviceChargePpm;
    if (order && bill)
      void perform((work) => work.run(order.id, { type: 'order.set_service_charge', billId: bill.id, ratePpm }));
    else drafting.change({ withServiceCharge: !charged });
  }

  return (
    <Dialog title={order ? `${placeText(sale)} · ${order.token}` : placeText(sale)} size="sm" onClose={close}>
      <ActionList
        actions={[
          hasLines && {
            label: hasUnsent ? 'Send and print bill' : 'Print bill',
            icon: Printer,
            run: closing(selling.sendAndPrintBill),
          },
          order !== undefined &&
            order.tickets.length > 0 && {
              label: 'Print kitchen tickets',
              icon: ChefHat,
              run: closing(() => printing.tickets(order.tickets.map((ticket) => ({ order, ticket })))),
            },
          hasLines && {
            label: sale.terms.discount ? 'Change discount' : 'Discount',
            icon: Percent,
            run: () => open(<DiscountSheet lineId={null} />),
          },
          hasLines && { label: 'Complimentary', icon: Gift, run: () => open(<ComplimentarySheet lineId={null} />) },
          dineIn &&
            (charged || settings.serviceChargePpm > 0) && {
              label: charged ? 'Remove service charge' : `Add ${rateText(settings.serviceChargePpm)} service charge`,
              icon: HandCoins,
              run: closing(toggleServiceCharge),
            },
          dineIn && {
            label: sale.table ? 'Change table' : 'Choose table',
            icon: Armchair,
            run: () => open(<TablePicker />),
          },
          !sale.closed && { label: 'Customer', icon: UserRound, run: () => open(<CustomerSheet />) },
          holdsMoney && { label: 'Refund', icon: Undo2, run: () => open(<RefundSheet />) },
          hasUnsent && {
            label: 'Clear unsent dishes',
            icon: Trash2,
            danger: true,
            run: closing(() => drafting.change(order ? { lines: [] } : newDraft())),
          },
          order !== undefined &&
            order.fulfilment !== 'cancelled' &&
            !holdsMoney && {
              label: 'Cancel order',
              icon: Ban,
              danger: true,
              run: () => open(<CancelSheet order={order} />),
            },
        ]}
      />
    </Dialog>
  );
}
