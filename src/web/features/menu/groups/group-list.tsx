import { type LucideIcon, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useCan } from '../../../platform/office.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { useMenuStanding } from '../use-menu.ts';

/** Editing null adds one. */
export type GroupTask<Group> = { kind: 'edit'; group: Group | null } | { kind: 'remove'; group: Group };

interface GroupListProps<Group> {
  title: string;
  description: string;
  addLabel: string;
  empty: { icon: LucideIcon; title: string; description: string };
  groups: readonly Group[];
  /** They are this outlet's, and no part of the master menu. */
  isOutlets?: boolean;
  onTask: (task: GroupTask<Group>) => void;
  detail: (group: Group) => ReactNode;
  moreActions?: (group: Group, index: number) => ReactNode;
}

/** What the lists of categories, option groups and schedules share. */
export function GroupList<Group extends { id: string; name: string }>({
  title,
  description,
  addLabel,
  empty,
  groups,
  isOutlets,
  onTask,
  detail,
  moreActions,
}: GroupListProps<Group>): ReactElement {
  const [managesMenu, { isMaster }] = [useCan('menu.manage'), useMenuStanding()];
  const canManage = isOutlets ? managesMenu : isMaster;
  const add = (
    <Button icon={Plus} onClick={() => onTask({ kind: 'edit', group: null })}>
      {addLabel}
    </Button>
  );
  return (
    <Card flush title={title} description={description} actions={canManage && add} className="max-w-4xl">
      {groups.length === 0 && <EmptyState {...empty} />}
      <ul className="divide-y">
        {groups.map((group, index) => (
          <li key={group.id} className="flex items-center py-2 pr-2 pl-4 sm:pl-5">
            <div className="min-w-0 grow wrap-anywhere">
              <p className="font-medium">{group.name}</p>
              <div className="text-sm text-muted">{detail(group)}</div>
            </div>
            {canManage && (
              <div className="flex text-muted">
                {moreActions?.(group, index)}
                <IconButton
                  label={`Edit ${group.name}`}
                  icon={Pencil}
                  onClick={() => onTask({ kind: 'edit', group })}
                />
                <IconButton
                  label={`Remove ${group.name}`}
                  icon={Trash2}
                  onClick={() => onTask({ kind: 'remove', group })}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
