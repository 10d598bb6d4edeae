import { Copy, Pencil, Plus, ShieldCheck, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RoleView } from '../../../protocol/routes/roles.ts';
import { useUser } from '../../platform/office.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { type RoleDraft, STARTING_POINTS } from './starting-points.ts';

export type RoleTask =
  | { step: 'copy'; role: RoleView | null }
  | { step: 'edit' | 'remove'; role: RoleView }
  | { step: 'start'; draft: RoleDraft };

interface RolesProps {
  roles: readonly RoleView[];
  onTask: (task: RoleTask) => void;
}

function holdersText(count: number): string {
  if (count === 0) return 'nobody';
  return count === 1 ? '1 person' : `${count} people`;
}

function RoleList({ label, roles, onTask }: RolesProps & { label: string }): ReactElement {
  return (
    <ul aria-label={label} className="-my-2.5 divide-y">
      {roles.map((role) => (
        <li key={role.id} className="flex items-center gap-2 py-2.5">
          <div className="min-w-0 grow wrap-anywhere">
            <p>
              <span className="font-medium">{role.name}</span>
              <span className="text-muted"> · {holdersText(role.holders)}</span>
            </p>
            <p className="text-xs text-muted">{role.description}</p>
          </div>
          {!role.fixed && role.grantable && (
            <span className="whitespace-nowrap text-muted">
              <IconButton
                size="sm"
                icon={Pencil}
                label={`Edit ${role.name}`}
                onClick={() => onTask({ step: 'edit', role })}
              />
              <IconButton
                size="sm"
                icon={Trash2}
                label={`Remove ${role.name}`}
                onClick={() => onTask({ step: 'remove', role })}
              />
            </span>
          )}
          <Button
            size="sm"
            icon={Copy}
            aria-label={`Copy ${role.name}`}
            className="shrink-0"
            onClick={() => onTask({ step: 'copy', role })}
          >
            Copy
          </Button>
        </li>
      ))}
    </ul>
  );
}

function StartingPoints({ roles, onTask }: RolesProps): ReactElement | null {
  const own = useUser().permissions;
  const offered = STARTING_POINTS.filter(
    ({ name, permissions }) =>
      permissions.every((one) => own.includes(one)) &&
      !roles.some((role) => role.name.toLowerCase() === name.toLowerCase()),
  );
  if (offered.length === 0) return null;
  return (
    <ul aria-label="Starting points" className="mt-5 grid gap-2 border-t pt-4">
      {offered.map((draft) => (
        <li key={draft.name} className="flex items-center gap-2">
          <div className="min-w-0 grow">
            <p className="font-medium">{draft.name}</p>
            <p className="text-xs text-muted">{draft.description}</p>
          </div>
          <Button
            size="sm"
            icon={Plus}
            aria-label={`Add ${draft.name}`}
            className="shrink-0"
            onClick={() => onTask({ step: 'start', draft })}
          >
            Add
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function RoleLists({ roles, onTask }: RolesProps): ReactElement {
  const custom = roles.filter(({ fixed }) => !fixed);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card title="Your own roles" description="A change reaches everybody with the role at once, tills too.">
        {custom.length > 0 ? (
          <RoleList label="Your own roles" roles={custom} onTask={onTask} />
        ) : (
          <EmptyState
            icon={ShieldCheck}
            title="None yet"
            description="For a captain who may also void, say, copy Waiter and tick what is different."
          />
        )}
        <StartingPoints roles={roles} onTask={onTask} />
      </Card>
      <Card title="Fixed roles" description="These never change. Copy one to make your own.">
        <RoleList label="Fixed roles" roles={roles.filter(({ fixed }) => fixed)} onTask={onTask} />
      </Card>
    </div>
  );
}
