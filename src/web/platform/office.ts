import { createContext, use } from 'react';
import type { Permission } from '../../domain/staff/permissions.ts';
import type { User } from '../../protocol/routes/auth.ts';
import type { Settings } from '../../protocol/routes/restaurant.ts';

interface Office {
  user: User;
  settings: Settings;
  isHosted: boolean;
}

/** The shell draws no page until it can provide this. */
export const OfficeContext = createContext<Office | null>(null);

function useOffice(): Office {
  const office = use(OfficeContext);
  if (!office) throw new Error('This component belongs inside the signed-in office');
  return office;
}

export function useUser(): User {
  return useOffice().user;
}

export function useSettings(): Settings {
  return useOffice().settings;
}

/** False on a restaurant's own server, which has no billing, support desk or public site. */
export function useIsHosted(): boolean {
  return useOffice().isHosted;
}

export function useCan(permission: Permission): boolean {
  return useUser().permissions.includes(permission);
}
