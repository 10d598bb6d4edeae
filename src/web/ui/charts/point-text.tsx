import type { ReactElement } from 'react';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { Money } from '../money.tsx';
import type { Point } from './points.ts';

export function PointTooltip({ point, currency }: { point?: Point; currency: Currency }): ReactElement | null {
  if (!point) return null;
  return (
    <div className="rounded-control border bg-raised px-3 py-2 text-xs text-muted shadow-raised">
      <p>
        {point.name}
        {point.unfinished && ', so far'}
      </p>
      <p>
        <Money minor={point.minor} currency={currency} className="mr-2 text-base font-semibold text-ink" />
        {point.detail}
      </p>
      {point.before && (
        <p className="mt-1 border-t pt-1">
          {point.before.name}: <Money minor={point.before.minor} currency={currency} className="font-medium" />
        </p>
      )}
    </div>
  );
}

interface PointTableProps {
  label: string;
  points: readonly Point[];
  currency: Currency;
  beforeLabel?: string;
}

/** A chart's figures, for a screen reader. */
export function PointTable({ label, points, currency, beforeLabel }: PointTableProps): ReactElement {
  return (
    <div className="sr-only">
      <table aria-label={`${label}, as figures`}>
        <thead>
          <tr>
            <th scope="col">When</th>
            <th scope="col">Sales</th>
            {beforeLabel && <th scope="col">{beforeLabel}</th>}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.name}>
              <th scope="row">{point.name}</th>
              <td>{formatMoney(point.minor, currency)}</td>
              {beforeLabel && <td>{formatMoney(point.before?.minor ?? 0, currency)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
