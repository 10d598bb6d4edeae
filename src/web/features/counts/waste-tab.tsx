import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import type { WasteView } from '../../../protocol/routes/waste.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { RangePicker } from '../../ui/report/range-picker.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { toast } from '../../ui/toast.tsx';
import { useRange } from './use-range.ts';
import { useUndoWaste } from './use-undo-waste.ts';
import { WasteDialog, type WasteStart } from './waste-dialog.tsx';
import { WasteLog } from './waste-log.tsx';

function Recording({ ingredients }: { ingredients: readonly StockItem[] }): ReactElement {
  const { business_date: today } = useSettings();
  const [search, changeSearch] = useSearch();
  const linked = ingredients.find(({ id }) => id === search.get('item'));
  const [start, setStart] = useState<WasteStart | null>(linked ? { item: linked } : null);
  const undo = useUndoWaste();
  const expired = ingredients.flatMap((item) =>
    item.batches.filter(({ expiresOn }) => expiresOn < today).map((batch) => ({ item, batch })),
  );

  function close(): void {
    setStart(null);
    if (linked) changeSearch({ item: undefined });
  }

  function saved({ id, name }: WasteView): void {
    close();
    toast(`${name} written off`, { action: { label: 'Undo', onClick: () => undo.mutate(id) } });
  }

  return (
    <>
      <Button variant="primary" icon={Plus} className="sm:justify-self-start" onClick={() => setStart({})}>
        Record waste
      </Button>
      {expired.length > 0 && (
        <Card flush title="Expired, and still in stock">
          <ul className="max-h-72 divide-y overflow-y-auto">
            {expired.map(({ item, batch }) => (
              <li key={item.id + batch.code + batch.expiresOn} className="flex items-center gap-3 px-4 py-2 sm:px-5">
                <p className="min-w-0 grow wrap-break-word">
                  <span className="block font-medium">
                    {item.name}, {formatQuantity(item, batch.quantity)}
                  </span>
                  <span className="text-sm text-danger">
                    Use by {formatDate(batch.expiresOn)} {batch.code}
                  </span>
                </p>
                <Button aria-label={`Write off ${item.name}`} onClick={() => setStart({ item, batch })}>
                  Write off
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {start && <WasteDialog {...start} ingredients={ingredients} onSaved={saved} onClose={close} />}
    </>
  );
}

export function WasteTab(): ReactElement {
  const ingredients = useIngredients();
  const period = useRange();
  return (
    <>
      {useCan('stock.record') && (
        <Loaded query={ingredients} skeleton={<Skeleton className="h-control w-36" />}>
          {(all) => <Recording ingredients={all} />}
        </Loaded>
      )}
      <RangePicker {...period} />
      {period.range.from <= period.range.to && <WasteLog range={period.range} />}
    </>
  );
}
