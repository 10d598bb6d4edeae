import { Boxes } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { downloadStockValuation, getStockValuation, type Valuation } from '../../../protocol/routes/stock.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Card } from '../../ui/card.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate, readDate } from '../../ui/report/dates.ts';
import { Stat } from '../../ui/stat.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { IngredientLink } from './ingredient-link.tsx';
import { useQuantityText } from './use-quantity-text.ts';

function Categories({ valuation: { categories, currency } }: { valuation: Valuation }): ReactElement {
  return (
    <Card title="By category">
      <ul className="grid grid-cols-1 gap-3">
        {categories.map(({ category, value }) => (
          <li key={category} className="grid grid-cols-1 gap-1">
            <div className="flex justify-between gap-3">
              <span className="truncate">{category || 'No category'}</span>
              <Amount major={value} currency={currency} className="font-medium" />
            </div>
            <Meter part={Math.max(0, value)} whole={categories[0]?.value ?? 0} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Report({ valuation, isToday }: { valuation: Valuation; isToday: boolean }): ReactElement {
  const { date, currency, total, categories, items } = valuation;
  const quantityText = useQuantityText();
  if (items.length === 0)
    return (
      <Card>
        <EmptyState icon={Boxes} title={`No stock on ${formatDate(date)}`} />
      </Card>
    );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[18rem_1fr]">
      <div className="grid grid-cols-1 gap-4">
        <Stat
          label={isToday ? 'Worth now' : `Worth at the end of ${formatDate(date)}`}
          value={<Amount major={total} currency={currency} />}
          hint="At average cost"
        />
        {categories.length > 1 && <Categories valuation={valuation} />}
      </div>
      <Card flush>
        <Table label="Valuation">
          <THead>
            <Tr>
              <Th>Ingredient</Th>
              <Th numeric className="max-sm:hidden">
                Quantity
              </Th>
              <Th numeric>Value</Th>
            </Tr>
          </THead>
          <TBody>
            {items
              .toSorted((a, b) => b.value - a.value)
              .map((line) => (
                <Tr key={line.item_id}>
                  <Td>
                    <IngredientLink id={line.item_id} name={line.name} />
                    <div className="text-xs text-muted sm:hidden">{quantityText(line)}</div>
                  </Td>
                  <Td numeric className="max-sm:hidden">
                    {quantityText(line)}
                  </Td>
                  <Td numeric>
                    <Amount major={line.value} currency={currency} className="font-semibold" />
                  </Td>
                </Tr>
              ))}
          </TBody>
        </Table>
      </Card>
    </div>
  );
}

export function ValuationView(): ReactElement {
  const today = useSettings().business_date;
  const [typed, setTyped] = useState(today);
  const date = readDate(typed) ?? today;
  const query = useData(getStockValuation, { query: { date } });
  const open = (format: 'csv' | 'xlsx') => (): Promise<Response> =>
    api.open(downloadStockValuation, { query: { date, format } });
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label="On"
          type="date"
          max={today}
          className="mr-auto"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <DownloadButton open={open('csv')}>CSV</DownloadButton>
        <DownloadButton open={open('xlsx')}>Excel</DownloadButton>
      </div>
      <Loaded query={query}>{(valuation) => <Report valuation={valuation} isToday={date >= today} />}</Loaded>
    </>
  );
}
