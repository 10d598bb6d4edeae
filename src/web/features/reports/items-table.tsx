import { type ReactElement, useState } from 'react';
import type { DataOf } from '../../../protocol/endpoint.ts';
import type { getMenuSales } from '../../../protocol/routes/reports.ts';
import { Card } from '../../ui/card.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatCount } from '../../ui/report/words.ts';
import { SearchInput } from '../../ui/search-input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';

const MEASURES = [
  { value: 'quantity', label: 'Most sold' },
  { value: 'revenue', label: 'Most earned' },
] as const;

export function ItemsTable({ sales }: { sales: DataOf<typeof getMenuSales> }): ReactElement {
  const [measure, setMeasure] = useState<'quantity' | 'revenue'>('quantity');
  const [search, setSearch] = useState('');
  const ranked = sales.items.toSorted((a, b) => b[measure] - a[measure]);
  const found = ranked.filter((item) => item.name.toLowerCase().includes(search.trim().toLowerCase()));

  return (
    <Card
      flush
      title="By item"
      description="Revenue is at menu prices, after discounts."
      actions={
        <>
          <SearchInput label="Find an item" value={search} onChange={(event) => setSearch(event.target.value)} />
          <Segmented label="Order by" value={measure} onChange={setMeasure} options={MEASURES} />
        </>
      }
    >
      {found.length === 0 ? (
        <p className="p-5 text-muted">No such item was sold on these dates.</p>
      ) : (
        <Table label="By item">
          <THead>
            <Tr>
              <Th>Item</Th>
              <Td className="h-9! w-2/5 max-md:hidden" />
              <Th numeric>Sold</Th>
              <Th numeric>Revenue</Th>
            </Tr>
          </THead>
          <TBody>
            {found.map((item) => (
              <Tr key={item.name}>
                <Td className="min-w-0! font-medium wrap-anywhere">{item.name}</Td>
                <Td className="max-md:hidden">
                  <Meter part={item[measure]} whole={ranked[0]?.[measure] ?? 0} />
                </Td>
                <Td numeric>{formatCount(item.quantity)}</Td>
                <Td numeric>
                  <Amount major={item.revenue} currency={sales.currency} />
                </Td>
              </Tr>
            ))}
          </TBody>
        </Table>
      )}
    </Card>
  );
}
