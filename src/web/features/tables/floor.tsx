import type { ReactElement } from 'react';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { TABLE_STATUSES } from '../../../domain/outlet/table.ts';
import type { TableView } from '../../../protocol/routes/tables.ts';
import { Badge } from '../../ui/badge.tsx';
import { counted } from '../../ui/report/words.ts';
import { areasOf } from './areas.ts';
import { STATUSES } from './statuses.ts';
import { type TableEdits, TableTile } from './table-tile.tsx';

export function Floor({ tables, ...edits }: TableEdits & { tables: TableView[] }): ReactElement {
  const areas = areasOf(tables);
  const counts = TABLE_STATUSES.map((status) => ({
    ...STATUSES[status],
    count: tables.filter((table) => table.status === status).length,
  }));
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {counts
          .filter(({ count }) => count > 0)
          .map(({ label, tone, count }) => (
            <Badge key={label} tone={tone} size="lg">
              {count} {label.toLowerCase()}
            </Badge>
          ))}
      </div>
      {areas.map(({ name, tables: own }) => (
        <section key={name}>
          <div className="mb-2.5 flex flex-wrap items-baseline gap-x-3">
            <h2 className="text-lg wrap-anywhere">{name || (areas.length > 1 ? 'Other tables' : 'All tables')}</h2>
            <p className="text-sm text-muted">
              {counted(own.length, 'table')} ·{' '}
              {counted(
                sumBy(own, ({ capacity }) => capacity),
                'seat',
              )}
            </p>
          </div>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3">
            {own.map((table) => (
              <li key={table.id}>
                <TableTile table={table} {...edits} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
