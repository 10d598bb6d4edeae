import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { type Currency, formatMoney } from '../../domain/money/currency.ts';

interface MoneyProps {
  minor: number;
  currency: Currency;
  className?: string;
}

export function Money({ minor, currency, className }: MoneyProps): ReactElement {
  return <span className={clsx('whitespace-nowrap tabular-nums', className)}>{formatMoney(minor, currency)}</span>;
}
