export const ORDER_STATES = ['draft', 'sent', 'part_received', 'received', 'closed_short', 'cancelled'] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export type OrderAct = 'edit' | 'send' | 'receive' | 'correct' | 'close' | 'cancel';

/** `by_quantity` is whichever of sent, part received and received the quantities say. What was closed short stays so. */
const NEXT: Record<OrderState, Partial<Record<OrderAct, OrderState | 'by_quantity'>>> = {
  // A draft can be received: it may have been read out on the phone, and the van does not wait for a tap on Send.
  draft: { edit: 'draft', send: 'sent', receive: 'by_quantity', cancel: 'cancelled' },
  sent: { edit: 'draft', send: 'sent', receive: 'by_quantity', cancel: 'cancelled' },
  part_received: { receive: 'by_quantity', correct: 'by_quantity', close: 'closed_short' },
  received: { correct: 'by_quantity' },
  closed_short: { correct: 'by_quantity' },
  cancelled: {},
};

export const STATE_NAMES: Record<OrderState, string> = {
  draft: 'Draft',
  sent: 'Sent',
  part_received: 'Part received',
  received: 'Received',
  closed_short: 'Closed short',
  cancelled: 'Cancelled',
};

export function allows(state: OrderState, act: OrderAct): boolean {
  return NEXT[state][act] !== undefined;
}

export const OPEN_STATES = ORDER_STATES.filter((state) => allows(state, 'receive'));

interface Progress {
  quantity: number;
  receivedQuantity: number;
}

export function stillDue({ quantity, receivedQuantity }: Progress): number {
  return Math.max(0, quantity - receivedQuantity);
}

/** The lines are as the act leaves them. Null when the state does not allow it. */
export function stateAfter(state: OrderState, act: OrderAct, lines: readonly Progress[]): OrderState | null {
  const next = NEXT[state][act] ?? null;
  if (next !== 'by_quantity') return next;
  if (lines.every((line) => stillDue(line) === 0)) return 'received';
  if (lines.every((line) => line.receivedQuantity === 0)) return 'sent';
  return state === 'closed_short' ? state : 'part_received';
}
