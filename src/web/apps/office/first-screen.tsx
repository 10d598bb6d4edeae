import type { ReactElement } from 'react';
import type { Role } from '../../../domain/staff/permissions.ts';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { GoTo } from '../../platform/go-to.tsx';
import { useSettings, useUser } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Starting } from './starting.tsx';

const FIRST_SCREENS: Record<Role, string> = {
  owner: '/dashboard',
  manager: '/dashboard',
  accountant: '/dashboard',
  cashier: '/pos',
  waiter: '/pos',
  kitchen: '/kitchen',
  rider: '/profile',
};

export function FirstScreen(): ReactElement {
  const { role } = useUser();
  const mayBeNew = !useSettings().setup_complete && role === 'owner';
  const menu = useList(listMenuItems, {}, { enabled: mayBeNew });
  if (!mayBeNew) return <GoTo path={FIRST_SCREENS[role]} />;
  return (
    <Loaded query={menu} skeleton={<Starting />}>
      {(items) => <GoTo path={items.length === 0 ? '/setup' : FIRST_SCREENS[role]} />}
    </Loaded>
  );
}
