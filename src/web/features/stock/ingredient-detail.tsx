import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { daysLeft } from '../../../domain/stock/batches.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { getStockItem } from '../../../protocol/routes/stock.ts';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { type StockItem, stockItemOf, usePlaces } from '../../platform/stock.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Money } from '../../ui/money.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Stat } from '../../ui/stat.tsx';
import { HistoryCard } from './history-card.tsx';
import { IngredientActions } from './ingredient-actions.tsx';
import { ExpiryBadge, StateBadge } from './state-badge.tsx';
import { costText, counted } from './words.ts';

const REFRESH_MS = 20_000;

/** With no pack to show it in. */
function plainly(item: StockItem, quantity: number): string {
  return formatQuantity({ ...item, shownIn: null }, quantity);
}

function Figures({ item }: { item: StockItem }): ReactElement {
  const { currency_code: currency } = useSettings();
  const { onHand, par, reorderAt, packs, shownIn } = item;
  const others = packs
    .filter(({ name }) => name !== shownIn)
    .slice(0, 2)
    .map(({ name }) => formatQuantity(item, onHand, name));
  const level = (quantity: number | null): string => (quantity === null ? 'Not set' : formatQuantity(item, quantity));
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      <Stat
        label="On hand"
        value={formatQuantity(item, onHand)}
        hint={[...(shownIn ? [plainly(item, onHand)] : []), ...others].join(' · ')}
      />
      <Stat
        label="Value"
        value={<Money minor={item.valueMinor} currency={currency} />}
        hint={costText(item, currency)}
      />
      <Stat
        label="Par level"
        value={level(par)}
        hint={par !== null && onHand < par && `${formatQuantity(item, par - onHand)} short`}
      />
      <Stat label="Reorder level" value={level(reorderAt)} />
    </div>
  );
}

function Facts({ item }: { item: StockItem }): ReactElement {
  const today = useSettings().business_date;
  const places = usePlaces().data?.filter(({ id }) => id in item.places || id === item.homePlaceId) ?? [];
  const { batches, packs } = item;
  return (
    <div className="grid grid-cols-1 content-start gap-4 xl:order-last">
      {batches.length > 0 && (
        <Card title="Batches" description="The first to expire is used first.">
          <ul className="-my-2 divide-y">
            {batches.map(({ code, expiresOn, quantity }) => (
              <li key={expiresOn + code} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0">
                  <ExpiryBadge daysLeft={daysLeft(expiresOn, today)} />
                  <div className="mt-0.5 text-xs text-muted wrap-anywhere">
                    {[formatDate(expiresOn), code].filter(Boolean).join(' · ')}
                  </div>
                </div>
                <span className="font-medium whitespace-nowrap">{formatQuantity(item, quantity)}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Where it is">
        <DescriptionList>
          {places.map(({ id, name }) => (
            <DescriptionRow key={id} label={id === item.homePlaceId && places.length > 1 ? `${name} (usual)` : name}>
              {formatQuantity(item, item.places[id] ?? 0)}
            </DescriptionRow>
          ))}
        </DescriptionList>
      </Card>
      {packs.length > 0 && (
        <Card title="Packs">
          <DescriptionList>
            {packs.map(({ name, quantity }) => (
              <DescriptionRow key={name} label={`1 ${name}`}>
                {plainly(item, quantity)}
              </DescriptionRow>
            ))}
          </DescriptionList>
        </Card>
      )}
    </div>
  );
}

function Ingredient({ item }: { item: StockItem }): ReactElement {
  return (
    <>
      {item.onHand < 0 && (
        <Notice tone="warn" title="More has been used than was entered">
          A{' '}
          <Link to="/purchasing" className="underline">
            delivery
          </Link>{' '}
          may be missing, or a recipe may ask for too much. A{' '}
          <Link to="/counts" className="underline">
            count
          </Link>{' '}
          sets it right.
        </Notice>
      )}
      <Figures item={item} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[1fr_20rem]">
        <Facts item={item} />
        <HistoryCard item={item} />
      </div>
    </>
  );
}

export function IngredientDetail({ id }: { id: string }): ReactElement {
  const query = useData(getStockItem, { params: { id } }, { refetchInterval: REFRESH_MS });
  const item = query.data && stockItemOf(query.data);
  const days = item?.shelfLifeDays ?? null;
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/stock">Stock</BackLink>}
        title={item?.name ?? 'Ingredient'}
        description={
          item && (
            <span className="flex flex-wrap items-center gap-x-2">
              <StateBadge item={item} />
              {[item.category, days !== null && `Keeps ${counted(days, 'day')}`].filter(Boolean).join(' · ')}
            </span>
          )
        }
        actions={item && <IngredientActions item={item} />}
      />
      <Loaded query={query}>{() => item && <Ingredient item={item} />}</Loaded>
    </div>
  );
}
