export const KITCHEN_STATES = ['sent', 'preparing', 'ready', 'served', 'voided'] as const;
export type KitchenState = (typeof KITCHEN_STATES)[number];

const nextKitchenStates: Record<KitchenState, readonly KitchenState[]> = {
  sent: ['preparing', 'ready', 'served', 'voided'],
  preparing: ['ready', 'served', 'voided'],
  ready: ['served', 'preparing', 'voided'], // back to preparing is a recall
  served: ['voided'],
  voided: [],
};

export function kitchenCanMove(from: KitchenState, to: KitchenState): boolean {
  return nextKitchenStates[from].includes(to);
}

export type Fulfilment = 'open' | 'completed' | 'cancelled';

const nextFulfilments: Record<Fulfilment, readonly Fulfilment[]> = {
  open: ['completed', 'cancelled'],
  completed: ['cancelled'], // once everything has been refunded
  cancelled: [],
};

export function fulfilmentCanMove(from: Fulfilment, to: Fulfilment): boolean {
  return nextFulfilments[from].includes(to);
}
