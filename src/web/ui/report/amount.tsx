import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { Money } from '../money.tsx';

interface AmountProps {
  major: number;
  currency: Currency;
  className?: string;
}

/** An amount as the REST routes give it. */
export function Amount({ major, ...rest }: AmountProps): ReactElement {
  return <Money minor={minorOf(major)} {...rest} />;
}
