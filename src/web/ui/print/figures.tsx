import type { ReactElement } from 'react';
import { type Currency, formatAmount } from '../../../domain/money/currency.ts';
import type { Figure, FigureGroup } from '../../../domain/printing/bill-text.ts';
import { Row } from './sheet.tsx';

export function Figures({ figures, currency }: { figures: readonly Figure[]; currency: Currency }): ReactElement {
  return (
    <>
      {figures.map(({ label, minor }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and a printed page never changes
        <Row key={index} label={label}>
          {formatAmount(minor, currency)}
        </Row>
      ))}
    </>
  );
}

interface FigureGroupsProps {
  groups: readonly FigureGroup[];
  currency: Currency;
  /** For the first row of each. */
  className?: string;
}

export function FigureGroups({ groups, currency, className }: FigureGroupsProps): ReactElement {
  return (
    <>
      {groups.map(({ label, minor, parts }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: as above
        <div key={index} className="break-inside-avoid">
          <Row label={label} className={className}>
            {formatAmount(minor, currency)}
          </Row>
          <div className="pl-[0.8em]">
            <Figures figures={parts} currency={currency} />
          </div>
        </div>
      ))}
    </>
  );
}
