import type { ReactElement } from 'react';
import { formatLargeMoney } from '../../../../domain/money/currency.ts';
import type { SiteContent } from '../../../../protocol/site-content.ts';
import { useCurrency } from '../../../platform/currency.ts';
import { CurrencyPicker } from '../../../platform/currency-picker.tsx';
import { FigureStrip } from '../figure-strip.tsx';
import { atLeast, serviceFigures } from '../figures.ts';

const MINOR_IN_MAJOR = 100;

export function HomeFigures({ figures, confirmed }: Pick<SiteContent, 'figures' | 'confirmed'>): ReactElement {
  const { currency } = useCurrency();
  const shown = [
    { value: atLeast(figures.restaurants), label: 'Restaurants Served' },
    { value: formatLargeMoney(figures.revenue * MINOR_IN_MAJOR, currency), label: 'Revenue Processed' },
    ...serviceFigures(figures),
  ];
  return (
    <FigureStrip figures={shown} confirmed={confirmed}>
      <CurrencyPicker />
    </FigureStrip>
  );
}
