import type { ReactElement } from 'react';
import { can, type Permission } from '../../../domain/staff/permissions.ts';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { GoTo } from '../../platform/go-to.tsx';
import { useSettings, useUser } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Starting } from './starting.tsx';

/** People land on the first of these that they may use. */
const FIRST_SCREENS: readonly [Permission, string][] = [
  ['reports.read', '/dashboard'],
  ['orders.take', '/pos'],
  ['kitchen.work', '/kitchen'],
  ['stock.record', '/purchasing'],
  ['staff.manage', '/staff'],
  ['menu.manage', '/menu'],
  ['reservations.manage', '/reservations'],
  ['deliveries.dispatch', '/riders'],
  ['deliveries.carry', '/my-deliveries'],
  ['stock.read', '/stock'],
];

export function FirstScreen(): ReactElement {
  const user = useUser();
  const path = FIRST_SCREENS.find(([permission]) => can(user, permission))?.[1] ?? '/profile';
  // Not by permission: a manager may use the set-up too, but only the owner is led into it.
  const mayBeNew = !useSettings().setup_complete && user.role === 'owner';
  const menu = useList(listMenuItems, { query: { master: true } }, { enabled: mayBeNew });
  if (!mayBeNew) return <GoTo path={path} />;
  return (
    <Loaded query={menu} skeleton={<Starting />}>
      {(items) => <GoTo path={items.length === 0 ? '/setup' : path} />}
    </Loaded>
  );
}
