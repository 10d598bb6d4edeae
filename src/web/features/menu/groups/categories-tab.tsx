import { ArrowDown, ArrowUp, FolderOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DEFAULT_STATION } from '../../../../domain/menu/menu.ts';
import { type CategoryView, deleteCategory, updateCategory } from '../../../../protocol/routes/menu-groups.ts';
import { useAction } from '../../../platform/queries.ts';
import { RemoveDialog } from '../../../platform/remove-dialog.tsx';
import { api } from '../../../platform/session.ts';
import { IconButton } from '../../../ui/button.tsx';
import { counted } from '../../../ui/report/words.ts';
import { toast } from '../../../ui/toast.tsx';
import type { MenuView } from '../use-menu.ts';
import { CategoryDialog } from './category-dialog.tsx';
import { GroupList, type GroupTask } from './group-list.tsx';

const MOVES = [
  { step: -1, word: 'up', icon: ArrowUp },
  { step: 1, word: 'down', icon: ArrowDown },
];

export function CategoriesTab({ menu }: { menu: MenuView }): ReactElement {
  const [task, setTask] = useState<GroupTask<CategoryView> | null>(null);
  const move = useAction(updateCategory, { onError: ({ message }) => toast.error(message) });
  const close = (): void => setTask(null);

  function begin(next: GroupTask<CategoryView>): void {
    if (next.kind === 'edit' || next.group.item_count === 0) setTask(next);
    else toast.error(`${next.group.name} is not empty`, { description: 'Move or remove its items first.' });
  }

  return (
    <>
      <GroupList
        title="Categories"
        description="The till shows them in this order. Each sends its items to a kitchen station."
        addLabel="Add category"
        empty={{
          icon: FolderOpen,
          title: 'No categories yet',
          description: 'Add one here, or name one when you add an item.',
        }}
        groups={menu.categories}
        onTask={begin}
        detail={({ item_count, station }) => `${counted(item_count, 'item')} · ${station ?? DEFAULT_STATION}`}
        moreActions={({ id, name }, index) =>
          MOVES.map(({ step, word, icon }) => (
            <IconButton
              key={word}
              label={`Move ${name} ${word}`}
              icon={icon}
              disabled={!menu.categories[index + step]}
              onClick={() => move.mutate({ params: { id }, body: { position: index + step } })}
            />
          ))
        }
      />
      {task?.kind === 'edit' && <CategoryDialog category={task.group} menu={menu} onClose={close} />}
      {task?.kind === 'remove' && (
        <RemoveDialog
          name={task.group.name}
          description="It has no items."
          remove={() => api.call(deleteCategory, { params: { id: task.group.id } })}
          onClose={close}
        />
      )}
    </>
  );
}
