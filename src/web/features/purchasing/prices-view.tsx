import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { toMajor } from '../../../domain/money/codec.ts';
import { MARKET } from '../../../domain/purchasing/documents.ts';
import { priceIn, risePpm, riseText } from '../../../domain/purchasing/prices.ts';
import { unitLabel } from '../../../domain/stock/quantity.ts';
import { dimensionOf, LARGE_UNITS } from '../../../domain/stock/units.ts';
import { listPrices, listSuppliers } from '../../../protocol/routes/suppliers.ts';
import { useCan } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useList } from '../../platform/queries.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { priceOf } from './catalogue.ts';
import { Heading } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';

const SOURCES = {
  list: { label: 'Listed', view: 'suppliers' },
  delivery: { label: 'Delivered', view: 'deliveries' },
  bill: { label: 'Billed', view: 'bills' },
};

function History({ ingredient }: { ingredient: StockItem }): ReactElement {
  const pages = usePages(listPrices, { item_id: ingredient.id });
  const [suppliers, canPay] = [useList(listSuppliers).data, useCan('suppliers.pay')];
  // One unit for every row, so that a tin can be set against a litre.
  const common = LARGE_UNITS[dimensionOf(ingredient.unit)];
  return (
    <Card flush title={`${ingredient.name}, per ${unitLabel(common)}`}>
      <Loaded query={pages} skeleton={<SkeletonRows className="p-5" />}>
        {(prices) =>
          prices.length === 0 ? (
            <EmptyState icon={TrendingUp} title="No prices yet" description="Each delivery adds one." />
          ) : (
            <Entries label="Prices">
              {prices.map((row, index) => {
                const before = prices.slice(index + 1).find(({ supplier_id }) => supplier_id === row.supplier_id);
                const ppm = before ? risePpm(priceOf(before), priceOf(row)) : null;
                const { label, view } = SOURCES[row.source];
                return (
                  <Entry
                    key={row.id}
                    to={row.source === 'bill' && !canPay ? undefined : `${view}/${row.source_id}`}
                    title={
                      row.supplier_id === null
                        ? MARKET
                        : (suppliers?.find(({ id }) => id === row.supplier_id)?.name ?? 'Supplier')
                    }
                    badge={ppm !== null && <Badge tone="warn">Up {riseText(ppm)}</Badge>}
                    detail={
                      <>
                        {dotted(formatDate(row.date), label)}
                        {row.unit !== common && (
                          <>
                            {' '}
                            at <Sum major={row.price} /> per {unitLabel(row.unit)}
                          </>
                        )}
                      </>
                    }
                    figure={<Sum major={toMajor(priceIn(ingredient, priceOf(row), common).priceMinor)} />}
                  />
                );
              })}
            </Entries>
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show earlier prices</ShowMore>
    </Card>
  );
}

export function PricesView({ itemId }: { itemId: string | undefined }): ReactElement {
  const [query, navigate] = [useIngredients(), useNavigate()];
  return (
    <>
      <Heading tab="prices" />
      <Loaded query={query}>
        {(ingredients) => {
          const chosen = ingredients.find(({ id }) => id === itemId);
          return (
            <div className="grid max-w-3xl grid-cols-1 gap-4">
              <IngredientPicker
                label="Ingredient"
                className="sm:max-w-sm"
                ingredients={ingredients}
                value={chosen?.id ?? null}
                onChange={({ id }) => navigate(`/purchasing/prices/${id}`)}
              />
              {chosen ? (
                <History ingredient={chosen} />
              ) : (
                <Card>
                  <EmptyState
                    icon={TrendingUp}
                    title="Choose an ingredient"
                    description="See what every supplier has charged for it, newest first."
                  />
                </Card>
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
