import { Banknote, CreditCard, QrCode, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Currency } from '../../../../domain/money/currency.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '../../../../domain/order/order.ts';
import { METHOD_LABELS } from '../../../../domain/printing/wording.ts';
import { Segmented } from '../../../ui/segmented.tsx';

const ICONS = { cash: Banknote, card: CreditCard, upi: QrCode, wallet: Wallet };

export const METHOD_KEYS: Record<string, PaymentMethod> = { c: 'cash', d: 'card', u: 'upi', w: 'wallet' };

export function methodsFor(currency: Currency): PaymentMethod[] {
  return PAYMENT_METHODS.filter((method) => method !== 'upi' || currency === 'INR');
}

interface MethodChoiceProps {
  method: PaymentMethod;
  currency: Currency;
  onChange: (method: PaymentMethod) => void;
}

export function MethodChoice({ method, currency, onChange }: MethodChoiceProps): ReactElement {
  return (
    <Segmented
      label="Paid by"
      value={method}
      onChange={onChange}
      options={methodsFor(currency).map((value) => ({ value, label: METHOD_LABELS[value], icon: ICONS[value] }))}
      className="*:min-h-15! *:flex-col *:gap-0!"
    />
  );
}
