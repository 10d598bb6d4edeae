import { Armchair, Grid2x2Plus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { deleteTable, listTables, type TableView } from '../../../protocol/routes/tables.ts';
import { useCan } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { AddTablesDialog } from './add-tables-dialog.tsx';
import { tableName } from './areas.ts';
import { Floor } from './floor.tsx';
import { TableDialog } from './table-dialog.tsx';

const REFRESH_MS = 5_000;

type Task = { kind: 'add-several' } | { kind: 'edit'; table: TableView | null } | { kind: 'remove'; table: TableView };

export function TablesPage(): ReactElement {
  const query = useList(listTables, {}, { refetchInterval: REFRESH_MS });
  const canManage = useCan('tables.manage');
  const [task, setTask] = useState<Task | null>(null);
  const addSeveral = (): void => setTask({ kind: 'add-several' });
  const actions = (
    <>
      <Button icon={Grid2x2Plus} onClick={addSeveral}>
        Add several
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'edit', table: null })}>
        Add a table
      </Button>
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-5">
      <PageHeader title="Tables" description="Your floor as it is now." actions={canManage && query.data && actions} />
      <Loaded query={query}>
        {(tables) => (
          <>
            {query.isError && <Notice tone="warn">The server is out of reach, so these statuses may be old.</Notice>}
            {tables.length === 0 ? (
              <NoTables onAdd={canManage ? addSeveral : null} />
            ) : (
              <Floor
                tables={tables}
                onEdit={(table) => setTask({ kind: 'edit', table })}
                onRemove={(table) => setTask({ kind: 'remove', table })}
              />
            )}
            {task && <TaskDialog task={task} tables={tables} onClose={() => setTask(null)} />}
          </>
        )}
      </Loaded>
    </div>
  );
}

function NoTables({ onAdd }: { onAdd: (() => void) | null }): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={Armchair}
        title="No tables yet"
        description={onAdd ? 'Add a whole floor at once, area by area.' : 'Ask the owner or a manager to add them.'}
        action={onAdd && <Button onClick={onAdd}>Add your tables</Button>}
      />
    </Card>
  );
}

function TaskDialog({ task, tables, onClose }: { task: Task; tables: TableView[]; onClose: () => void }): ReactElement {
  if (task.kind === 'add-several') return <AddTablesDialog tables={tables} onClose={onClose} />;
  if (task.kind === 'edit') return <TableDialog table={task.table} tables={tables} onClose={onClose} />;
  return (
    <RemoveDialog
      name={tableName(task.table)}
      description="It goes from the tills, and its reservations are left with no table. Its past bills are kept."
      remove={() => api.call(deleteTable, { params: { id: task.table.id } })}
      onClose={onClose}
    />
  );
}
