import { referenceOf, type StepTaken, type Transfer } from '../../../domain/transfers/transfer.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

const DEEDS: Record<StepTaken['step'], string> = {
  request: 'asks for stock',
  send: 'has sent you stock',
  decline: 'declined your request',
  cancel: 'cancelled its request',
  recall: 'took back what it had sent',
  receive: 'received your stock',
  correct: 'corrected what it received',
  settle: 'settled the difference',
};

export function tellOtherSide(
  transfer: Transfer,
  taken: StepTaken,
  own: OutletTx,
  other: OutletTx,
  nowMs: number,
): void {
  const { length } = transfer.lines.filter(({ sent }) => sent !== 0);
  const sentences = [
    `${referenceOf(transfer)}: ${length} ${length === 1 ? 'ingredient' : 'ingredients'}.`,
    transfer.status === 'unsettled' && 'What came is not what was sent. Please settle the difference.',
    taken.note,
  ];
  const notice = {
    type: 'transfer',
    title: `${own.settings.name} ${DEEDS[taken.step]}`,
    message: sentences.filter(Boolean).join(' '),
    link: `/transfers/${transfer.id}`,
    permission: 'stock.record',
  } as const;
  notifyOutlet(other, notice, nowMs);
}
