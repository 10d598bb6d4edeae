import type { GatewayView, PaymentMethod } from '../../../../protocol/routes/payment-methods.ts';

export const PLANS_PAID_BY: Record<GatewayView['name'], string> = {
  razorpay: 'Rupee plans',
  stripe: 'Dollar plans',
  test: 'Any plan',
};

export function nameOf({ brand, last4 }: PaymentMethod): string {
  return `${brand} ending in ${last4}`;
}

export function expiryOf({ expiryMonth, expiryYear, isExpired }: PaymentMethod): string | null {
  if (expiryMonth === null) return null;
  return `${isExpired ? 'Expired' : 'Expires'} ${String(expiryMonth).padStart(2, '0')}/${expiryYear}`;
}

export function removalWarning(method: PaymentMethod, methods: PaymentMethod[]): string {
  if (!method.isDefault) return 'It will not be charged again.';
  return methods.some(({ id, gateway }) => id !== method.id && gateway === method.gateway)
    ? 'Another of your cards will become the default, and pay from now on.'
    : 'Your subscription cannot renew until you add another card. Removing it does not cancel the subscription.';
}
