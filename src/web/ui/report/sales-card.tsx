import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Summary } from '../../../protocol/routes/reports.ts';
import { Card } from '../card.tsx';
import { DescriptionList, DescriptionRow } from '../description-list.tsx';
import { Amount } from './amount.tsx';
import { FigureRows } from './figure-rows.tsx';
import { asideFigures, billedFigures, present } from './figures.ts';

export function SalesCard({ summary }: { summary: Summary }): ReactElement {
  const { currency } = summary;
  return (
    <Card title="How sales add up">
      <DescriptionList>
        <FigureRows figures={billedFigures(summary)} currency={currency} />
        <DescriptionRow label="Total billed" className="border-t pt-1.5 *:font-semibold *:text-ink">
          <Amount major={summary.total} currency={currency} />
        </DescriptionRow>
        <FigureRows figures={present([{ label: 'Refunds', minor: -minorOf(summary.refunds) }])} currency={currency} />
        <DescriptionRow label="Net sales" total>
          <Amount major={summary.net} currency={currency} />
        </DescriptionRow>
      </DescriptionList>
      <DescriptionList className="mt-4 rounded-control bg-canvas px-3 py-2.5">
        <FigureRows figures={asideFigures(summary)} currency={currency} />
      </DescriptionList>
    </Card>
  );
}
