import type { NotificationType } from '../../../domain/staff/notifications.ts';
import type { Permission } from '../../../domain/staff/permissions.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

export interface Notice {
  type: NotificationType;
  title: string;
  message: string;
  /** The path of an office page. */
  link?: string;
  /** Whoever holds this when they look may see it. Null when it is for `staffId` alone. */
  permission: Permission | null;
  staffId?: string;
  /** Without one, it concerns the whole restaurant. */
  outletId?: string;
}

/** One row however many people will read it, written in the transaction of whatever it tells of. */
export async function notify(scope: Scope, notice: Notice, nowMs: number): Promise<void> {
  const { type, title, message, permission, link = null, outletId = null, staffId = null } = notice;
  const audience = { outlet_id: outletId, permission, staff_id: staffId };
  await scope
    .insert('notifications', [{ id: newId(), ...audience, type, title, message, link, created_at: instantOf(nowMs) }])
    .execute();
}

/** Travels with the outlet's last writes, so that the tills waiting for the outlet wait no longer for it. */
export function notifyOutlet(outlet: OutletTx, notice: Omit<Notice, 'outletId'>, nowMs: number): void {
  outlet.later(() => notify(outlet.scope, { ...notice, outletId: outlet.id }, nowMs));
}
