import type { ReactElement } from 'react';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { rateText } from '../../../../domain/printing/wording.ts';
import { DescriptionList, DescriptionRow } from '../../../ui/description-list.tsx';
import { Money } from '../../../ui/money.tsx';
import type { Sale } from '../sale/sale.ts';

type Figure = [label: string, minor: number];

/** One row for each kind of tax, whatever its rates: the printed bill has the detail. */
function taxFigures({ totals, pricing }: Sale): Figure[] {
  const byName = new Map<string, number>();
  for (const { taxes } of totals.taxGroups) {
    const name = taxes.map((tax) => tax.name).join(' + ') + (pricing.pricesIncludeTax ? ' (included)' : '');
    byName.set(name, (byName.get(name) ?? 0) + sumBy(taxes, (tax) => tax.amountMinor));
  }
  return [...byName];
}

export function SaleTotals({ sale }: { sale: Sale }): ReactElement {
  const { totals, terms, currency, paidMinor } = sale;
  const figures: Figure[] = [
    ['Subtotal', totals.subtotalMinor],
    ['Discount', -totals.discountMinor],
    [`Service charge ${rateText(terms.serviceChargePpm)}`, totals.serviceChargeMinor],
    ...taxFigures(sale),
    ['Round-off', totals.roundOffMinor],
    ['Paid', -paidMinor],
  ];
  return (
    <DescriptionList aria-label="Totals" className="gap-0.5! text-sm">
      {figures
        .filter(([, minor]) => minor !== 0)
        .map(([label, minor]) => (
          <DescriptionRow key={label} label={label}>
            <Money minor={minor} currency={currency} />
          </DescriptionRow>
        ))}
      <DescriptionRow total label={paidMinor > 0 ? 'Left to pay' : 'Total'}>
        <Money minor={sale.balanceMinor} currency={currency} />
      </DescriptionRow>
    </DescriptionList>
  );
}
