import { Plus, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listStaff, type StaffView } from '../../../protocol/routes/staff.ts';
import { useUser } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { RolesTable } from './roles-table.tsx';
import { StaffDrawer } from './staff-drawer.tsx';
import { StaffTable } from './staff-table.tsx';

const VIEWS = [
  { value: 'people', label: 'People' },
  { value: 'roles', label: 'Roles' },
] as const;

type Task = { step: 'edit'; person: StaffView | null } | { step: 'remove'; person: StaffView };

function People({ staff, onTask }: { staff: readonly StaffView[]; onTask: (task: Task) => void }): ReactElement {
  return (
    <>
      <StaffTable
        staff={staff}
        onEdit={(person) => onTask({ step: 'edit', person })}
        onRemove={(person) => onTask({ step: 'remove', person })}
      />
      {staff.length === 1 && (
        <EmptyState
          icon={Users}
          title="It is only you so far"
          description="Add each person with a PIN of their own, and every sale and void carries their name."
          className="border-t"
        />
      )}
    </>
  );
}

export function StaffPage(): ReactElement {
  const { staffId } = useUser();
  const query = useList(listStaff);
  const [view, setView] = useState<'people' | 'roles'>('people');
  const [task, setTask] = useState<Task | null>(null);
  const self = query.data?.find((person) => person.id === staffId);
  const finish = (): void => setTask(null);

  return (
    <div className="grid gap-4">
      <PageHeader
        title="Staff"
        description="Who works here, and what each of them may do."
        actions={
          <Button
            variant="primary"
            icon={Plus}
            disabled={!query.data}
            onClick={() => setTask({ step: 'edit', person: null })}
          >
            Add staff
          </Button>
        }
      />
      <Tabs label="Staff" value={view} onChange={setView} tabs={VIEWS}>
        {view === 'roles' ? (
          <RolesTable />
        ) : (
          <Card flush>
            <Loaded query={query} skeleton={<SkeletonRows className="p-5" />}>
              {(staff) => <People staff={staff} onTask={setTask} />}
            </Loaded>
          </Card>
        )}
      </Tabs>
      {task?.step === 'edit' && (
        <StaffDrawer person={task.person} ownOutletIds={self?.outlet_ids ?? null} onClose={finish} />
      )}
      {task?.step === 'remove' && <RemoveDialog person={task.person} onClose={finish} />}
    </div>
  );
}
