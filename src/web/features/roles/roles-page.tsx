import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { deleteRole, listRoles } from '../../../protocol/routes/roles.ts';
import { useList } from '../../platform/queries.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { CompareTable } from './compare-table.tsx';
import { RoleDrawer } from './role-drawer.tsx';
import { RoleLists, type RoleTask } from './role-lists.tsx';

const VIEWS = [
  { value: 'list', label: 'Roles' },
  { value: 'compare', label: 'Compare' },
] as const;

export function RolesPage(): ReactElement {
  const query = useList(listRoles);
  const [view, setView] = useState<'list' | 'compare'>('list');
  const [task, setTask] = useState<RoleTask | null>(null);
  const close = (): void => setTask(null);
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Roles"
        description="What each job may do. For anything more, staff ask a manager to enter a PIN."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setTask({ step: 'copy', role: null })}>
            New role
          </Button>
        }
      />
      <Tabs label="Roles" value={view} onChange={setView} tabs={VIEWS}>
        <Loaded query={query}>
          {(roles) =>
            view === 'compare' ? <CompareTable roles={roles} /> : <RoleLists roles={roles} onTask={setTask} />
          }
        </Loaded>
      </Tabs>
      {task?.step === 'copy' && <RoleDrawer existing={null} model={task.role} onClose={close} />}
      {task?.step === 'start' && <RoleDrawer existing={null} model={null} start={task.draft} onClose={close} />}
      {task?.step === 'edit' && <RoleDrawer existing={task.role} model={task.role} onClose={close} />}
      {task?.step === 'remove' && (
        <RemoveDialog
          name={task.role.name}
          description="A role can be removed only while nobody has it."
          remove={() => api.call(deleteRole, { params: { id: task.role.id } })}
          onClose={close}
        />
      )}
    </div>
  );
}
