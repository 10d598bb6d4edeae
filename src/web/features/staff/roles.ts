import { PERMISSIONS, type Permission, type Role } from '../../../domain/staff/permissions.ts';

export const ALL_PERMISSIONS = Object.keys(PERMISSIONS) as Permission[];

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function roleName(role: Role): string {
  return capitalised(role);
}

export function permissionName(permission: Permission): string {
  return capitalised(PERMISSIONS[permission].does);
}
