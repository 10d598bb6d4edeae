import type { OrderType } from '../../../domain/menu/menu.ts';
import type { Portions } from '../../../domain/menu/portions.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { offers, type StorefrontSettings } from '../../../domain/storefront/settings.ts';
import type { Service } from '../../../domain/storefront/timing.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, notFound, type Refusal } from '../../platform/http/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { portionsIn } from '../outlets/with-outlet.ts';
import { storefrontOf } from './settings.ts';
import { claimedIds, isSame } from './signing.ts';
import { codeRows, tableCode } from './table-codes.ts';

/** An outlet as its guests find it, at one moment. */
export interface Front {
  scope: Scope;
  id: string;
  settings: OutletSettings;
  rules: StorefrontSettings;
  portions: Portions;
  nowMs: number;
}

export type TableFront = Front & { table: { id: string; name: string } };

/** Whether or not anything is switched on. */
export async function loadFront(scope: Scope, outletId: string, nowMs: number): Promise<Front | undefined> {
  const [outlet, rules] = await Promise.all([
    scope.select('outlets').select(['settings', 'portions']).where('id', '=', outletId).executeTakeFirst(),
    storefrontOf(scope, outletId),
  ]);
  return (
    outlet && { scope, id: outletId, settings: JSON.parse(outlet.settings), rules, portions: portionsIn(outlet), nowMs }
  );
}

/** An outlet that has not turned it on gets exactly the answer that a made-up one does. */
export async function shopFront(scope: Scope, outletId: string, nowMs: number): Promise<Front> {
  const front = await loadFront(scope, outletId, nowMs);
  if (!front || front.settings.closedAt || !(front.rules.takeaway || front.rules.delivery)) {
    throw notFound('That ordering page', 'outletId');
  }
  return front;
}

function badCode(): Refusal {
  return notFound("That table's code", 'code');
}

/** Unchecked: it only says whose database to ask. */
export function tenantOfCode(code: string): string {
  const [tenantId] = claimedIds(code, 3) ?? [];
  if (!tenantId) throw badCode();
  return tenantId;
}

export async function tableFront(services: Services, scope: Scope, code: string, nowMs: number): Promise<TableFront> {
  const [, outletId = '', tableId = ''] = claimedIds(code, 3) ?? [];
  const tables = scope.select('dining_tables').select(['id', 'name']).where('outlet_id', '=', outletId);
  const [front, table, rows] = await Promise.all([
    loadFront(scope, outletId, nowMs),
    tables.where('id', '=', tableId).executeTakeFirst(),
    codeRows(scope, outletId, tableId),
  ]);
  const current = table && tableCode(services, { tenantId: scope.tenantId, outletId, tableId }, rows.get(tableId));
  if (!front?.rules.dineIn || front.settings.closedAt || !table || !current || !isSame(code, current)) throw badCode();
  return { ...front, table };
}

export function serviceOf({ rules, settings, nowMs }: Front, orderType: OrderType): Service {
  if (!offers(rules, orderType))
    throw clash('order_type', 'not_offered', `This restaurant takes no ${orderType} orders`);
  return { rules, day: settings, orderType, nowMs };
}
