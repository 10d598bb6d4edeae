import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { foodCostPercent } from '../../../domain/recipes/costs.ts';
import type { PortionRecipeView } from '../../../protocol/routes/recipes.ts';
import { FoodCost, Minor } from './figures.tsx';

/** A portion's figures while its recipe is being typed. */
export function LiveCost({ portion, ownMinor }: { portion: PortionRecipeView; ownMinor: number }): ReactElement {
  const costMinor = ownMinor + minorOf(portion.parts_cost);
  const priceMinor = minorOf(portion.price);
  const figures = [
    { label: 'Cost', value: <Minor minor={costMinor} /> },
    { label: 'Price less tax', value: <Minor minor={priceMinor} /> },
    { label: 'Food cost', value: <FoodCost percent={foodCostPercent(costMinor, priceMinor)} /> },
    { label: 'Margin', value: priceMinor > 0 ? <Minor minor={priceMinor - costMinor} /> : '–' },
  ];
  return (
    <dl className="grid grid-cols-2 gap-x-3 gap-y-2 rounded-card bg-sunken px-3 py-2 sm:grid-cols-4">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
