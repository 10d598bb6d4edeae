import type { Dimension, Total } from '../../../domain/books/totals.ts';
import type { Facet } from '../../../domain/insight/cells.ts';
import { DIMENSION_RULES } from '../../../domain/insight/dimensions.ts';
import { stretchesOf } from '../../../domain/insight/periods.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Part, summedParts } from './sums.ts';
import type { Sources } from './unsummed.ts';

type Posting = [dimension: Dimension, key: string, count: number, amountMinor: number, extraMinor?: number];

/** Another till's tax, which is in a report's tax total and under none of its rates. */
export const IMPORTED_TAX = 'imported';

const POSTINGS = {
  all: ({ channel, figures }: Part): Posting[] => [
    ['sales', '', figures.orders, figures.totalMinor, figures.subtotalMinor],
    ['adjustment', 'discount', 0, figures.discountMinor],
    ['tax', IMPORTED_TAX, 0, figures.taxMinor],
    ['credit', '', 0, figures.refundsMinor, figures.refundTaxMinor],
    ...(channel === 'staff'
      ? []
      : ([
          ['channel', channel, figures.orders, figures.totalMinor, figures.taxMinor],
          ['credited_channel', channel, 0, figures.refundsMinor, figures.refundTaxMinor],
        ] satisfies Posting[])),
  ],
  hour(part: Part): Posting[] {
    const hour = DIMENSION_RULES.hour.keyOf(part);
    return hour ? [['hour', hour, part.figures.orders, part.figures.totalMinor]] : [];
  },
  order_type: ({ key, figures }: Part): Posting[] => [['order_type', key, figures.orders, figures.totalMinor]],
  method: ({ key, figures }: Part): Posting[] => [
    ['payment', key, figures.orders, figures.totalMinor],
    ['refund', key, 0, figures.refundsMinor],
  ],
} satisfies Partial<Record<Facet, (part: Part) => Posting[]>>;

/** Imported history in the shape of the books' totals, unmerged, to be shown with them and never stored. */
export async function importedTotals(
  scope: Scope,
  sources: Sources,
  filter: SalesFilter,
  facets: readonly (keyof typeof POSTINGS)[],
): Promise<Total[]> {
  const stretches = stretchesOf(filter.from, filter.to);
  const totals = facets.map(async (facet) => {
    const rule = { facet, ...(facet === 'all' && { reads: 'channel' as const }) };
    return (await summedParts(scope, sources, filter, rule, stretches)).flatMap((part) =>
      POSTINGS[facet](part).map(([dimension, key, count, amountMinor, extraMinor = 0]) => ({
        ...{ currency: part.currency, dimension, key },
        ...{ count, amountMinor, extraMinor },
      })),
    );
  });
  return (await Promise.all(totals)).flat();
}
