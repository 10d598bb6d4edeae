import type { Menu } from '../../domain/menu/menu.ts';
import type { OutletSettings } from '../../domain/outlet/outlet.ts';
import { addOutlet } from '../modules/outlets/outlets.ts';
import type { Scope } from '../platform/database/scope.ts';
import type { Clerk } from '../workflows/counter.ts';

/** The first outlet is the central kitchen, and supplies the branch. */
export interface DemoChain {
  outletId: string;
  branchId: string;
  clerk: Clerk;
  menu: Menu;
  today: string;
  nowMs: number;
}

export function openBranch(scope: Scope, first: OutletSettings, nowMs: number): Promise<string> {
  const settings = { ...first, name: 'Demo Express', address: '2 Sample Street, Demo Nagar', centralKitchen: false };
  return addOutlet(scope, settings, nowMs);
}
