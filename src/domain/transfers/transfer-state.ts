export const TRANSFER_STATES = [
  'requested',
  'in_transit',
  'unsettled',
  'received',
  'declined',
  'cancelled',
  'recalled',
] as const;
export type TransferState = (typeof TRANSFER_STATES)[number];

export const OPEN_STATES = ['requested', 'in_transit', 'unsettled'] as const satisfies TransferState[];

export const STATE_LABELS: Record<TransferState, string> = {
  requested: 'Requested',
  in_transit: 'In transit',
  unsettled: 'Difference to settle',
  received: 'Received',
  declined: 'Declined',
  cancelled: 'Cancelled',
  recalled: 'Taken back',
};

export const STEPS = ['send', 'decline', 'cancel', 'recall', 'receive', 'correct', 'settle'] as const;
export type Step = (typeof STEPS)[number];
export type Side = 'sender' | 'receiver';

interface Transition {
  by: Side;
  from: TransferState;
  to: TransferState;
  /** Where it goes instead when what came is not what was sent. */
  ifDifferent?: TransferState;
}

export const TRANSITIONS: Record<Step, Transition> = {
  send: { by: 'sender', from: 'requested', to: 'in_transit' },
  decline: { by: 'sender', from: 'requested', to: 'declined' },
  cancel: { by: 'receiver', from: 'requested', to: 'cancelled' },
  recall: { by: 'sender', from: 'in_transit', to: 'recalled' },
  receive: { by: 'receiver', from: 'in_transit', to: 'received', ifDifferent: 'unsettled' },
  correct: { by: 'receiver', from: 'unsettled', to: 'received', ifDifferent: 'unsettled' },
  settle: { by: 'sender', from: 'unsettled', to: 'received' },
};

export function stepsOpenTo(side: Side, state: TransferState): Step[] {
  return STEPS.filter((step) => TRANSITIONS[step].by === side && TRANSITIONS[step].from === state);
}

export function stateAfter(step: Step, isDifferent: boolean): TransferState {
  const { to, ifDifferent = to } = TRANSITIONS[step];
  return isDifferent ? ifDifferent : to;
}
