import { clsx } from 'clsx';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { MOVEMENT_KINDS, MOVEMENT_LABELS, type MovementKind } from '../../../domain/stock/movement.ts';
import { formatQuantity, fromAmount } from '../../../domain/stock/quantity.ts';
import { listStockMovements, type MovementView } from '../../../protocol/routes/stock.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { type StockItem, usePlaces } from '../../platform/stock.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { sourcePath } from './source-links.ts';

const KINDS = [
  { value: '', label: 'Every movement' },
  ...MOVEMENT_KINDS.map((value) => ({ value, label: MOVEMENT_LABELS[value] })),
];

interface MovementRowProps {
  item: StockItem;
  movement: MovementView;
  place: string | undefined;
}

function MovementRow({ item, movement, place }: MovementRowProps): ReactElement {
  const { currency_code, time_zone } = useSettings();
  const { kind, quantity, source, reason } = movement;
  const path = useCan(source.kind === 'order' ? 'orders.read' : 'stock.read') ? sourcePath(source) : undefined;
  const text = (amount: number): string => formatQuantity(item, fromAmount(item, amount));
  const unchanged = kind === 'count' ? 'Agreed' : '';
  const value = movement.value !== 0 && <Amount major={movement.value} currency={currency_code} />;
  return (
    <Tr>
      <Td>
        <div className="wrap-anywhere">
          {path ? (
            <Link to={path} className="link font-medium">
              {MOVEMENT_LABELS[kind]}
            </Link>
          ) : (
            <span className="font-medium">{MOVEMENT_LABELS[kind]}</span>
          )}
          {reason && ` · ${reason}`}
        </div>
        <div className="text-xs text-muted">
          {[formatInstant(movement.at, time_zone), quantity !== 0 && place, movement.staff_name]
            .filter(Boolean)
            .join(' · ')}
        </div>
      </Td>
      <Td numeric>
        <div className={clsx('font-semibold', quantity > 0 && 'text-ok')}>
          {quantity > 0 && '+'}
          {quantity === 0 ? unchanged : text(quantity)}
        </div>
        <div className="text-xs text-muted sm:hidden">
          {quantity === 0 && value ? value : `${text(movement.on_hand)} left`}
        </div>
      </Td>
      <Td numeric className="text-muted max-sm:hidden">
        {value}
      </Td>
      <Td numeric className="max-sm:hidden">
        {text(movement.on_hand)}
      </Td>
    </Tr>
  );
}

export function HistoryCard({ item }: { item: StockItem }): ReactElement {
  const [kind, setKind] = useState<MovementKind | ''>('');
  const pages = usePages(listStockMovements, { kind: kind || undefined }, { params: { id: item.id } });
  const places = usePlaces().data ?? [];
  const placeOf = ({ place_id }: MovementView): string | undefined =>
    places.length > 1 ? places.find(({ id }) => id === place_id)?.name : undefined;
  return (
    <Card
      flush
      title="History"
      actions={
        <SelectField
          label="Show"
          hideLabel
          className="w-44"
          options={KINDS}
          value={kind}
          onChange={({ target }) => setKind(target.value as MovementKind)}
        />
      }
    >
      <Loaded query={pages}>
        {(movements) =>
          movements.length === 0 ? (
            <EmptyState
              icon={History}
              title={kind ? 'No movement of that kind' : 'Nothing has come in or gone out yet'}
            />
          ) : (
            <Table label="Movements">
              <THead>
                <Tr>
                  <Th>What happened</Th>
                  <Th numeric>Change</Th>
                  <Th numeric className="max-sm:hidden">
                    Value
                  </Th>
                  <Th numeric className="max-sm:hidden">
                    On hand
                  </Th>
                </Tr>
              </THead>
              <TBody>
                {movements.map((movement) => (
                  <MovementRow key={movement.sequence} item={item} movement={movement} place={placeOf(movement)} />
                ))}
              </TBody>
            </Table>
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show earlier movements</ShowMore>
    </Card>
  );
}
