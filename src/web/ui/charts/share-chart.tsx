import type { ReactElement } from 'react';
import { spread, sum } from '../../../domain/money/arithmetic.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { Money } from '../money.tsx';
import type { Reading } from './points.ts';

export interface Share extends Reading {
  colour: string;
}

interface ShareChartProps {
  label: string;
  shares: readonly Share[];
  currency: Currency;
}

/** One bar cut into its parts, above a list that says the same in words. */
export function ShareChart({ label, shares, currency }: ShareChartProps): ReactElement {
  const ranked = shares.toSorted((a, b) => b.minor - a.minor);
  const weights = ranked.map((share) => share.minor);
  const percents = spread(sum(weights) > 0 ? 100 : 0, weights);
  return (
    <div>
      <div aria-hidden className="flex h-3 gap-0.5 overflow-hidden rounded-full">
        {ranked.map((share) => (
          <span key={share.name} style={{ flexGrow: share.minor, background: share.colour }} />
        ))}
      </div>
      <ul aria-label={label} className="mt-3 divide-y">
        {ranked.map((share, index) => (
          <li key={share.name} className="flex items-center gap-2.5 py-2 last:pb-0">
            <span aria-hidden className="size-2.5 shrink-0 rounded-xs" style={{ background: share.colour }} />
            <span className="min-w-0 grow">
              <span className="block font-medium">{share.name}</span>
              <span className="block text-xs text-muted">{share.detail}</span>
            </span>
            <Money minor={share.minor} currency={currency} className="font-medium" />
            <span className="w-9 text-right text-muted">{percents[index]}%</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
