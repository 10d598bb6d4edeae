import type { ReactElement } from 'react';
import { useSettings } from '../../platform/office.ts';
import { Amount } from '../../ui/report/amount.tsx';

/** Money that a count found short or over, in words, since a minus sign is easily missed. */
export function Difference({ value }: { value: number }): ReactElement {
  const { currency_code: currency } = useSettings();
  if (value === 0) return <span className="text-muted">No difference</span>;
  return (
    <span className={value < 0 ? 'font-semibold text-danger' : 'font-semibold text-info'}>
      <Amount major={Math.abs(value)} currency={currency} /> {value < 0 ? 'short' : 'over'}
    </span>
  );
}
