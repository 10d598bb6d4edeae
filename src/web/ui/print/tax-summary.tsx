import type { ReactElement } from 'react';
import type { Pricing, TaxGroup } from '../../../domain/bill/calculate-bill.ts';
import { type Currency, formatAmount } from '../../../domain/money/currency.ts';
import { RESTAURANT_SAC } from '../../../domain/tax/gstin.ts';
import { Row } from './sheet.tsx';
import { isUnderGst, rateText } from './wording.ts';

interface TaxSummaryProps {
  groups: readonly TaxGroup[];
  pricing: Pricing;
  currency: Currency;
}

function groupKey(group: TaxGroup): string {
  return `${group.taxClass} ${group.taxes[0]?.ratePpm}`;
}

function valueLabel({ taxClass, taxes }: TaxGroup, pricing: Pricing): string {
  const value = taxes.length > 0 ? 'Taxable value' : 'Untaxed value';
  if (!isUnderGst(pricing)) return value;
  return taxClass === 'alcohol' ? `${value}, alcohol` : `${value}, SAC\u00a0${RESTAURANT_SAC}`;
}

export function TaxRows({ groups, currency }: Omit<TaxSummaryProps, 'pricing'>): ReactElement {
  return (
    <>
      {groups.flatMap((group) =>
        group.taxes.map((tax) => (
          <Row key={`${groupKey(group)} ${tax.name}`} label={`${tax.name} ${rateText(tax.ratePpm)}`}>
            {formatAmount(tax.amountMinor, currency)}
          </Row>
        )),
      )}
    </>
  );
}

/** Each rate's taxable value with the taxes charged on it. */
export function TaxSummary({ groups, pricing, currency }: TaxSummaryProps): ReactElement {
  return (
    <>
      {groups.map((group) => (
        <div key={groupKey(group)} className="break-inside-avoid">
          <Row label={valueLabel(group, pricing)}>{formatAmount(group.taxableMinor, currency)}</Row>
          <div className="pl-[0.8em]">
            <TaxRows groups={[group]} currency={currency} />
          </div>
        </div>
      ))}
    </>
  );
}
