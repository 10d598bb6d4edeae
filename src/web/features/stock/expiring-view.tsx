import { CalendarCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { EXPIRING_SOON_DAYS } from '../../../domain/stock/batches.ts';
import { type ExpiringBatch, listExpiringStock } from '../../../protocol/routes/stock.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Money } from '../../ui/money.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { Table, TBody, Td, TFoot, THead, Th, Tr } from '../../ui/table.tsx';
import { IngredientLink } from './ingredient-link.tsx';
import { ExpiryBadge } from './state-badge.tsx';
import { useQuantityText } from './use-quantity-text.ts';

const SPANS = [EXPIRING_SOON_DAYS, 7, 30].map((days) => ({ value: String(days), label: `${days} days` }));

function BatchTable({ batches }: { batches: readonly ExpiringBatch[] }): ReactElement {
  const { currency_code: currency } = useSettings();
  const quantityText = useQuantityText();
  return (
    <Table label="Expiring batches">
      <THead>
        <Tr>
          <Th>Batch</Th>
          <Th numeric>Left</Th>
        </Tr>
      </THead>
      <TBody>
        {batches.map((batch) => (
          <Tr key={batch.id}>
            <Td>
              <div className="flex flex-wrap items-center gap-x-2">
                <IngredientLink id={batch.item_id} name={batch.name} />
                <ExpiryBadge daysLeft={batch.days_left} />
              </div>
              <div className="text-xs text-muted">
                {[formatDate(batch.expires_on), batch.code].filter(Boolean).join(' · ')}
              </div>
            </Td>
            <Td numeric>
              <div className="font-semibold">{quantityText(batch)}</div>
              <Amount major={batch.value} currency={currency} className="text-xs text-muted" />
            </Td>
          </Tr>
        ))}
      </TBody>
      <TFoot>
        <Tr>
          <Td>At risk</Td>
          <Td numeric>
            <Money minor={sumBy(batches, ({ value }) => minorOf(value))} currency={currency} />
          </Td>
        </Tr>
      </TFoot>
    </Table>
  );
}

export function ExpiringView(): ReactElement {
  const [days, setDays] = useState(String(EXPIRING_SOON_DAYS));
  const query = useList(listExpiringStock, { query: { days: Number(days) } });
  const records = useCan('stock.record');
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Segmented label="Expiring within" value={days} onChange={setDays} options={SPANS} className="max-sm:w-full" />
        {records && (
          <Link to="/counts/waste" className={buttonClass({ className: 'max-sm:w-full' })}>
            Record waste
          </Link>
        )}
      </div>
      <Card flush>
        <Loaded query={query}>
          {(batches) =>
            batches.length > 0 ? (
              <BatchTable batches={batches} />
            ) : (
              <EmptyState
                icon={CalendarCheck}
                title={`Nothing expires within ${days} days`}
                description="Stock is dated by its ingredient’s shelf life, or by the date typed when it is received."
              />
            )
          }
        </Loaded>
      </Card>
    </>
  );
}
