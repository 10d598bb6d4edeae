import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoney } from '../../../domain/money/currency.ts';
import { amountAt, type Price, risePpm, riseText } from '../../../domain/purchasing/prices.ts';
import { unitLabel } from '../../../domain/stock/quantity.ts';
import { useSettings } from '../../platform/office.ts';

export function RiseWarning({ before, now }: { before: Price | undefined; now: Price | null }): ReactElement {
  const currency = useSettings().currency_code;
  const ppm = before && now ? risePpm(before, now) : null;
  return (
    <p role="status" className="col-span-full flex items-center gap-1.5 text-sm font-medium text-warn empty:hidden">
      {before && now && ppm !== null && (
        <>
          <TrendingUp aria-hidden className="size-4 shrink-0" />
          Up {riseText(ppm)} from {formatMoney(amountAt(before, now.unitQuantity), currency)} per {unitLabel(now.unit)}
        </>
      )}
    </p>
  );
}
