import { clsx } from 'clsx';
import { Ellipsis, Pencil, ReceiptText, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { TABLE_STATUSES } from '../../../domain/outlet/table.ts';
import { setTableStatus, type TableView } from '../../../protocol/routes/tables.ts';
import { useCan } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../ui/menu.tsx';
import { counted } from '../../ui/report/words.ts';
import { toast } from '../../ui/toast.tsx';
import { tableName } from './areas.ts';
import { STATUSES } from './statuses.ts';

export interface TableEdits {
  onEdit: (table: TableView) => void;
  onRemove: (table: TableView) => void;
}

export function TableTile({ table, onEdit, onRemove }: TableEdits & { table: TableView }): ReactElement {
  const canSeat = useCan('tables.seat');
  const canManage = useCan('tables.manage');
  const { label, tone } = STATUSES[table.status];
  const look = clsx(
    'grid size-full grid-cols-1 content-between gap-2.5 rounded-card border bg-surface p-3 text-left shadow-card',
    table.status === 'occupied' && 'border-brand/60',
  );
  const face = (
    <>
      <span className="flex items-start justify-between gap-2">
        <span className="min-w-0">
          <span className="block truncate font-display text-lg font-semibold">{tableName(table)}</span>
          <span className="block text-xs text-muted">{counted(table.capacity, 'seat')}</span>
        </span>
        {canSeat && <Ellipsis aria-hidden className="mt-1 size-4 shrink-0 text-muted" />}
      </span>
      <Badge dot tone={tone} className="justify-self-start">
        {label}
      </Badge>
    </>
  );
  if (!canSeat) return <div className={look}>{face}</div>;
  return (
    <Menu
      align="start"
      trigger={
        <button type="button" className={clsx(look, 'hover:border-line-strong')}>
          {face}
        </button>
      }
    >
      {table.open_order_ids.length > 0 ? <OrderItems table={table} /> : <StatusItems table={table} />}
      {canManage && (
        <>
          <MenuSeparator />
          <MenuItem icon={Pencil} onSelect={() => onEdit(table)}>
            Edit
          </MenuItem>
          <MenuItem danger icon={Trash2} disabled={table.open_order_ids.length > 0} onSelect={() => onRemove(table)}>
            Remove
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function StatusItems({ table }: { table: TableView }): ReactElement[] {
  const set = useAction(setTableStatus, { onError: ({ message }) => toast.error(message) });
  return TABLE_STATUSES.map((status) => (
    <MenuItem
      key={status}
      checked={status === table.status}
      onSelect={() => set.mutate({ params: { id: table.id }, body: { status } })}
    >
      {STATUSES[status].label}
    </MenuItem>
  ));
}

function OrderItems({ table: { open_order_ids: ids } }: { table: TableView }): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <MenuLabel>Occupied until its bill is paid</MenuLabel>
      {ids.map((id, index) => (
        <MenuItem key={id} icon={ReceiptText} onSelect={() => navigate(`/orders/${id}`)}>
          {ids.length > 1 ? `See order ${index + 1} of ${ids.length}` : 'See the order'}
        </MenuItem>
      ))}
    </>
  );
}
