import type { Role } from '../../../domain/staff/permissions.ts';
import type { Correspondent } from '../../../protocol/routes/support.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { accountsOfTenant } from '../accounts/users.ts';
import { everyoneEver } from '../staff/staff.ts';
import { type ChatRow, mayRead } from './chats.ts';

/** Those in the restaurant who can sign in and read this chat. */
export async function correspondentsOf(scope: Scope, chat: ChatRow): Promise<(Correspondent & { role: Role })[]> {
  const [staff, accounts] = await Promise.all([everyoneEver(scope), accountsOfTenant(scope)]);
  return staff
    .filter(({ id, role, removed_at }) => removed_at === null && mayRead({ staffId: id, role }, chat))
    .flatMap(({ id, name, role }) =>
      accounts.filter(({ staff_id }) => staff_id === id).map(({ email }) => ({ name, role, email })),
    );
}
