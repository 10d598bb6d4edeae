import type { ReactElement } from 'react';
import { AGE_BANDS } from '../../../domain/credit/ageing.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf, toMajor } from '../../../domain/money/codec.ts';
import type { DuesView } from '../../../protocol/routes/suppliers.ts';
import { Card } from '../../ui/card.tsx';
import { Stat } from '../../ui/stat.tsx';
import { Sum } from './parts.tsx';

/** What one supplier has been paid ahead is not set against what another is owed. */
export function DuesStats({ dues }: { dues: readonly DuesView[] }): ReactElement {
  const total = (pick: (one: DuesView) => number): number => toMajor(sumBy(dues, (one) => minorOf(pick(one))));
  const [ahead, unbilled] = [total(({ balance }) => Math.max(0, -balance)), total((one) => one.unbilled)];
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      <Stat
        label="Owed"
        value={<Sum major={total(({ balance }) => Math.max(0, balance))} />}
        hint={
          ahead > 0 ? (
            <>
              <Sum major={ahead} /> paid ahead
            </>
          ) : (
            unbilled > 0 && (
              <>
                <Sum major={unbilled} /> received with no bill yet
              </>
            )
          )
        }
      />
      <Stat label="Overdue" value={<Sum major={total((one) => one.overdue)} />} />
      <Card className="col-span-2 p-4!">
        <dl aria-label="Owed, by age" className="grid h-full grid-cols-2 content-center gap-x-4 gap-y-2">
          {AGE_BANDS.map(({ key, label }) => (
            <div key={key}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-semibold">
                <Sum major={total(({ ageing }) => ageing[key])} />
              </dd>
            </div>
          ))}
        </dl>
      </Card>
    </div>
  );
}
