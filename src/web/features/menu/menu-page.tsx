import { Plus, Upload } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { DEFAULT_CATEGORY } from '../../../domain/menu/menu.ts';
import { deleteMenuItem, type MenuItemView } from '../../../protocol/routes/menu.ts';
import { useCan } from '../../platform/office.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ItemEditor } from './editor/item-editor.tsx';
import { ExportMenu } from './export-menu.tsx';
import { CategoriesTab } from './groups/categories-tab.tsx';
import { OptionGroupsTab } from './groups/option-groups-tab.tsx';
import { ImportDialog } from './import/import-dialog.tsx';
import { EmptyMenu } from './items/empty-menu.tsx';
import { ItemDetails } from './items/item-details.tsx';
import { ItemsTab } from './items/items-tab.tsx';
import { MasterNotice } from './master-notice.tsx';
import { SchedulesTab } from './schedules/schedules-tab.tsx';
import { type MenuView, useMenu, useMenuStanding } from './use-menu.ts';

type Task = { kind: 'import' } | { kind: 'open'; item: MenuItemView | null } | { kind: 'remove'; item: MenuItemView };

export function MenuPage(): ReactElement {
  const query = useMenu();
  const canManage = useMenuStanding().isMaster;
  const canExport = useCan('menu.manage');
  const [search] = useSearch();
  const [task, setTask] = useState<Task | null>(canManage && search.has('import') ? { kind: 'import' } : null);
  const actions = (
    <>
      <Button icon={Upload} onClick={() => setTask({ kind: 'import' })}>
        Import
      </Button>
      <ExportMenu />
      <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'open', item: null })}>
        Add item
      </Button>
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Menu" actions={query.data && (canManage ? actions : canExport && <ExportMenu />)} />
      <MasterNotice />
      <Loaded query={query}>
        {(menu) => (
          <>
            <MenuTabs menu={menu} onTask={setTask} />
            {task && <TaskDialog task={task} menu={menu} onTask={setTask} />}
          </>
        )}
      </Loaded>
    </div>
  );
}

interface TaskProps {
  menu: MenuView;
  onTask: (task: Task | null) => void;
}

function MenuTabs({ menu, onTask }: TaskProps): ReactElement {
  const [search, changeSearch] = useSearch();
  const open = useCallback((item: MenuItemView) => onTask({ kind: 'open', item }), [onTask]);
  const tabs = [
    { value: 'items', label: 'Items', count: menu.items.length },
    { value: 'categories', label: 'Categories' },
    { value: 'schedules', label: 'Schedules' },
    { value: 'options', label: 'Option groups' },
  ] as const;
  const tab = tabs.find(({ value }) => value === search.get('tab'))?.value ?? 'items';
  return (
    <Tabs label="Parts of the menu" tabs={tabs} value={tab} onChange={(next) => changeSearch({ tab: next })}>
      {tab === 'categories' && <CategoriesTab menu={menu} />}
      {tab === 'options' && <OptionGroupsTab menu={menu} />}
      {tab === 'schedules' && <SchedulesTab menu={menu} />}
      {tab === 'items' &&
        (menu.items.length > 0 ? (
          <ItemsTab menu={menu} onOpen={open} />
        ) : (
          <EmptyMenu onImport={() => onTask({ kind: 'import' })} />
        ))}
    </Tabs>
  );
}

function TaskDialog({ task, menu, onTask }: TaskProps & { task: Task }): ReactElement | null {
  const canManage = useMenuStanding().isMaster;
  const [search] = useSearch();
  const close = (): void => onTask(null);
  if (task.kind === 'import') return <ImportDialog onClose={close} />;
  if (task.kind === 'remove') {
    return (
      <RemoveDialog
        name={task.item.name}
        description="It goes from the tills. Orders and bills that have it stay as they are."
        remove={() => api.call(deleteMenuItem, { params: { id: task.item.id } })}
        onClose={close}
      />
    );
  }
  if (!canManage) return task.item && <ItemDetails item={task.item} menu={menu} onClose={close} />;
  return (
    <ItemEditor
      item={task.item}
      menu={menu}
      category={menu.categories.find(({ id }) => id === search.get('category'))?.name ?? DEFAULT_CATEGORY}
      onRemove={(item) => onTask({ kind: 'remove', item })}
      onClose={close}
    />
  );
}
