import { BASIC_PERMISSION } from '../../../domain/staff/permission-groups.ts';
import type { Permission } from '../../../domain/staff/permissions.ts';
import type { RoleView } from '../../../protocol/routes/roles.ts';

export type RoleDraft = Pick<RoleView, 'name' | 'description' | 'permissions'>;

export const NEW_ROLE: Permission[] = [BASIC_PERMISSION, 'time.clock'];

/** Common jobs that no fixed role fits. Each is offered until the restaurant has a role of that name. */
export const STARTING_POINTS: readonly RoleDraft[] = [
  {
    name: 'Storekeeper',
    description: 'Receives deliveries, counts stock and records waste. Sees no sales, and pays nobody.',
    permissions: [...NEW_ROLE, 'stock.read', 'stock.record'],
  },
];
