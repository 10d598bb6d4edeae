import type { ReactElement } from 'react';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { ChangeLineView, ChangePreview } from '../../../../protocol/routes/menu-changes.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { formatInstant } from '../../../ui/report/dates.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../../ui/table.tsx';
import { typePricesText } from '../type-prices.ts';

export function placeOf({ outlet_name: name }: Pick<ChangePreview, 'outlet_name'>): string {
  return name ?? 'Master menu';
}

export function timeOf({ due_at: dueAt, time_zone: zone }: Pick<ChangePreview, 'due_at' | 'time_zone'>): string {
  return `${formatInstant(dueAt, zone)}, ${zone.split('/').at(-1)?.replaceAll('_', ' ')} time`;
}

function Prices({ prices, currency }: { prices: ChangeLineView['to']; currency: Currency }): ReactElement | null {
  return (
    prices && (
      <>
        <Amount major={prices.price} currency={currency} />
        <span className="block text-xs font-normal text-muted">{typePricesText(prices.prices, currency)}</span>
      </>
    )
  );
}

export function LinesTable({ change }: { change: Omit<ChangePreview, 'replaced_by'> }): ReactElement {
  const { lines, currency_code: currency, line_count: count } = change;
  return (
    <>
      <Table label={`Changes: ${placeOf(change)}`} className="max-h-[60dvh] rounded-control border">
        <THead>
          <Tr>
            <Th>Item</Th>
            <Th numeric>Before</Th>
            <Th numeric>After</Th>
          </Tr>
        </THead>
        <TBody>
          {lines.map(({ id, name, from, to, on_menu: onMenu }) => (
            <Tr key={id}>
              <Td className="min-w-0! wrap-anywhere">{name}</Td>
              <Td numeric className="text-muted">
                {onMenu === null ? <Prices prices={from} currency={currency} /> : onMenu ? 'Off' : 'On'}
              </Td>
              <Td numeric className="font-semibold">
                {onMenu === null ? (
                  <Prices prices={to} currency={currency} />
                ) : (
                  <Badge tone={onMenu ? 'ok' : 'neutral'}>{onMenu ? 'On the menu' : 'Off the menu'}</Badge>
                )}
              </Td>
            </Tr>
          ))}
        </TBody>
      </Table>
      {count > lines.length && <p className="text-sm text-muted">And {count - lines.length} more.</p>}
    </>
  );
}
