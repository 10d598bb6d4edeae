import type { ReactElement } from 'react';
import {
  BASIC_PERMISSION,
  groundsOf,
  PERMISSION_GROUPS,
  permissionName,
  permissionsIn,
} from '../../../domain/staff/permission-groups.ts';
import type { Permission } from '../../../domain/staff/permissions.ts';
import { createRole, type RoleView, updateRole } from '../../../protocol/routes/roles.ts';
import { useForm } from '../../platform/form.ts';
import { useUser } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Drawer } from '../../ui/drawer.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { NEW_ROLE, type RoleDraft } from './starting-points.ts';

/** Ticking one ticks what it rests on, and clearing one clears what rests on it. */
function toggled(held: readonly Permission[], permission: Permission): Permission[] {
  if (!held.includes(permission)) return [...new Set([...held, permission, ...groundsOf(permission)])];
  return held.filter((one) => one !== permission && !groundsOf(one).includes(permission));
}

function PermissionChoice({
  held,
  onChange,
}: {
  held: Permission[];
  onChange: (held: Permission[]) => void;
}): ReactElement {
  const own = useUser().permissions;
  function whyFixed(permission: Permission): string | undefined {
    if (permission === BASIC_PERMISSION) return 'Every role may.';
    return own.includes(permission) ? undefined : 'You may not, so you cannot let others.';
  }
  return (
    <>
      {PERMISSION_GROUPS.map((group) => (
        <fieldset key={group} className="min-w-0 border-t pt-1">
          <legend className="pr-2 text-sm font-semibold">{group}</legend>
          {permissionsIn(group).map((permission) => (
            <Checkbox
              key={permission}
              label={permissionName(permission)}
              hint={whyFixed(permission)}
              disabled={whyFixed(permission) !== undefined}
              checked={held.includes(permission)}
              onChange={() => onChange(toggled(held, permission))}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}

interface RoleDrawerProps {
  /** Null for a new one. */
  existing: RoleView | null;
  /** The role whose permissions it starts with. */
  model: RoleView | null;
  /** What a new one is filled in with, if it copies no role. */
  start?: RoleDraft;
  onClose: () => void;
}

export function RoleDrawer({ existing: role, model, start, onClose }: RoleDrawerProps): ReactElement {
  const own = useUser().permissions;
  const send = (body: RoleDraft): Promise<RoleView> =>
    role ? api.call(updateRole, { params: { id: role.id }, body }) : api.call(createRole, { body });
  const save = useChange(send, {
    onSuccess: ({ name }) => {
      toast.success(`${name} saved`, role ? undefined : { description: 'Give it to people under Staff.' });
      onClose();
    },
  });
  const permissions = ((model ?? start)?.permissions ?? NEW_ROLE).filter((permission) => own.includes(permission));
  const form = useForm<RoleDraft>(
    { name: (role ?? start)?.name ?? '', description: (role ?? start)?.description ?? '', permissions },
    save.error,
  );
  const reach = role?.holders === 1 ? 'the person who has' : `the ${role?.holders} people who have`;
  const origin = model && !role ? `It starts as a copy of ${model.name}.` : undefined;

  return (
    <Drawer
      title={role ? `Edit ${role.name}` : 'New role'}
      description={role?.holders ? `Saving changes it at once for ${reach} it.` : origin}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid gap-4">
        <FormFailure error={save.error} />
        <TextField label="Name" autoComplete="off" {...form.text('name')} />
        <TextField label="Description (optional)" autoComplete="off" {...form.text('description')} />
        <PermissionChoice held={form.values.permissions} onChange={(next) => form.set({ permissions: next })} />
      </div>
    </Drawer>
  );
}
