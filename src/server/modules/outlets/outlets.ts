import { earliestSeriesIndex, SERIES_COUNT, seriesCode } from '../../../domain/invoice/numbering.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { lockTenant, type OutletTx, withOutlet } from './with-outlet.ts';

const MAX_OUTLETS = 500;
export const EMPTY_LEDGER_HASH = '0'.repeat(64);

/** A series that nothing in this restaurant has had. The caller holds the tenant. */
export async function takeSeries({ shared, tenantId }: Scope, nowMs: number): Promise<string> {
  const tenant = await shared
    .selectFrom('tenants')
    .select('last_series')
    .where('id', '=', tenantId)
    .executeTakeFirstOrThrow();
  const index = Math.max(tenant.last_series + 1, earliestSeriesIndex(nowMs));
  if (index >= SERIES_COUNT) throw clash('kind', 'series_exhausted', 'This restaurant has used every invoice series');
  await shared.updateTable('tenants').set({ last_series: index }).where('id', '=', tenantId).execute();
  return seriesCode(index);
}

export interface Outlet {
  id: string;
  settings: OutletSettings;
}

/** Oldest first, closed ones too. `allowed` is a caller's `outletIds`, where null is all of them. */
export async function loadOutlets(scope: Scope, allowed: readonly string[] | null): Promise<Outlet[]> {
  const rows = await scope.select('outlets').select(['id', 'settings']).orderBy('id').execute();
  return rows
    .filter(({ id }) => allowed?.includes(id) ?? true)
    .map(({ id, settings }) => ({ id, settings: JSON.parse(settings) }));
}

/** An outlet where the caller does not work gets the answer that a made-up one does. */
export function outletAmong(
  outlets: readonly Outlet[],
  caller: Pick<Caller, 'outletIds'>,
  id: string,
  field = 'id',
): Outlet {
  const outlet = outlets.find((one) => one.id === id && (caller.outletIds?.includes(id) ?? true));
  if (!outlet) throw notFound('That outlet', field);
  return outlet;
}

export function refuseIfClosed({ settings }: OutletTx, field: string): void {
  if (settings.closedAt) throw clash(field, 'outlet_closed', `${settings.name} is closed`);
}

export async function outletNames(scope: Scope, allowed: string[] | null): Promise<{ id: string; name: string }[]> {
  return (await loadOutlets(scope, allowed)).map(({ id, settings }) => ({ id, name: settings.name }));
}

export async function addOutlet(scope: Scope, settings: OutletSettings, nowMs: number): Promise<string> {
  await lockTenant(scope);
  if ((await outletNames(scope, null)).length >= MAX_OUTLETS) throw limitReached('name', MAX_OUTLETS, 'outlets');
  const id = newId();
  const head = { position: 0, ledger_sequence: 0, ledger_hash: EMPTY_LEDGER_HASH, token_date: '', token_count: 0 };
  const series = await takeSeries(scope, nowMs);
  await scope
    .insert('outlets', [{ id, settings: JSON.stringify(settings), series, counters: '{}', portions: null, ...head }])
    .execute();
  // So that the feed always has a position for a first cursor.
  await withOutlet(scope, id, async (outlet) => outlet.changed('settings'));
  return id;
}

export async function loadSettings(scope: Scope, outletId: string): Promise<OutletSettings> {
  const row = await scope.select('outlets').select('settings').where('id', '=', outletId).executeTakeFirstOrThrow();
  return JSON.parse(row.settings);
}

export async function saveSettings(outlet: OutletTx, settings: OutletSettings): Promise<void> {
  await outlet.scope
    .update('outlets')
    .set({ settings: JSON.stringify(settings) })
    .where('id', '=', outlet.id)
    .execute();
  outlet.changed('settings');
}
