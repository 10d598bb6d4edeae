import type { ReactElement } from 'react';
import type { Currency } from '../../../domain/money/currency.ts';
import { DescriptionRow } from '../description-list.tsx';
import { Money } from '../money.tsx';
import type { Figure } from './figures.ts';

export function FigureRows({ figures, currency }: { figures: readonly Figure[]; currency: Currency }): ReactElement {
  return (
    <>
      {figures.map(({ label, minor }) => (
        <DescriptionRow key={label} label={label}>
          <Money minor={minor} currency={currency} />
        </DescriptionRow>
      ))}
    </>
  );
}
