import { v7 as uuid } from 'uuid';
import { isViolation } from '../../../../domain/order/violation.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { toast } from '../../../ui/toast.tsx';
import { PaySheet } from '../pay/pay-sheet.tsx';
import { newDraft } from '../sale/draft.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { useSale } from '../sale/use-sale.ts';
import { useSelling } from '../sale/use-selling.ts';
import { useScreen } from '../shell/screen.tsx';

interface SaleActions {
  canSend: boolean;
  canPay: boolean;
  send: () => void;
  openPayment: () => void;
  takeExactCash: () => void;
  startNew: () => void;
}

/** What the sale's buttons and their keys both do. */
export function useSaleActions(): SaleActions {
  const sale = useSale();
  const selling = useSelling();
  const drafting = useDrafting();
  const screen = useScreen();
  const { connection } = useReplicaState();
  const canSend = sale.unsent.length > 0;
  const canPay = sale.lines.length > 0;
  const amountMinor = sale.balanceMinor;

  return {
    canSend,
    canPay,
    async send() {
      // A wide screen shows the new round; a phone has only this to say that it went.
      const order = canSend && (await selling.send());
      if (!order || screen.wide) return;
      const round = `Round ${order.tickets.at(-1)?.round}`;
      if (connection === 'offline') toast.warning(`${round} is saved here, but the till is offline`);
      else toast.success(`${round} sent`, { duration: 1_500 });
    },
    openPayment() {
      const fault = sale.unsent.map(({ priced }) => priced).find(isViolation);
      if (fault) toast.error(`${fault.message}. Change or remove it first.`);
      else if (canPay) screen.open(<PaySheet />);
    },
    takeExactCash() {
      const cash = { id: uuid(), method: 'cash', amountMinor, tipMinor: 0, tenderedMinor: amountMinor } as const;
      if (canPay) void selling.pay(amountMinor > 0 ? cash : null);
    },
    startNew() {
      if (canSend) toast('The unsent dishes are kept under Orders');
      drafting.switchTo(newDraft());
      screen.show('menu');
    },
  };
}
