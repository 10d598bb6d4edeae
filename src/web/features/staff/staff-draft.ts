import type { Role } from '../../../domain/staff/permissions.ts';
import { createStaff, type StaffView, updateStaff } from '../../../protocol/routes/staff.ts';
import { readBody } from '../../platform/form.ts';
import { api } from '../../platform/session.ts';

export interface StaffDraft {
  name: string;
  role: Role;
  /** Empty keeps the one that they have, as for the password. */
  pin: string;
  removePin: boolean;
  email: string;
  password: string;
  outlet_ids: string[] | null;
}

export function draftOf(person: StaffView | null, outletIds: string[] | null): StaffDraft {
  return {
    name: person?.name ?? '',
    role: person?.role ?? 'waiter',
    pin: '',
    removePin: false,
    email: person?.email ?? '',
    password: '',
    outlet_ids: person ? person.outlet_ids : outletIds,
  };
}

export function saveStaff(person: StaffView | null, draft: StaffDraft): Promise<StaffView> {
  const email = draft.email.trim();
  const body = readBody(createStaff.body, (read) => {
    if (!email && draft.password) read.refuse('email', 'Needed with a password');
    if (!email && person?.email) read.refuse('email', 'An email can be changed, but not taken away');
    if (email && !draft.password && !person?.email) read.refuse('password', 'Needed with an email');
    return {
      name: draft.name,
      role: draft.role,
      outlet_ids: draft.outlet_ids,
      pin: draft.removePin ? null : draft.pin || undefined,
      email: email && email !== person?.email ? email : undefined,
      password: draft.password || undefined,
    };
  });
  return person ? api.call(updateStaff, { params: { id: person.id }, body }) : api.call(createStaff, { body });
}
