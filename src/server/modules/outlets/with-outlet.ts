import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { countersAfter, type Numbering } from '../../../domain/invoice/numbering.ts';
import { NO_PORTIONS, type Portions } from '../../../domain/menu/portions.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { followForPlatforms } from '../platforms/lanes.ts';
import { followChanges, followPortions } from '../webhooks/change-events.ts';
import { SUBSCRIBERS, type Subscriber, subscribersIn } from '../webhooks/emit.ts';

export type ChangeKind = Rows['changes']['kind'];

const PRINTER_COUNT = sql<number>`(
  select count(*) from printers where printers.tenant_id = outlets.tenant_id and printers.outlet_id = outlets.id
)`;

const TABLE_ORDER = sql<string | null>`(
  select id from incoming_orders where incoming_orders.tenant_id = outlets.tenant_id
    and incoming_orders.outlet_id = outlets.id and channel = 'table_qr' limit 1
)`;

const RECIPES_VERSION = sql<string | null>`(
  select version from recipe_books where recipe_books.tenant_id = outlets.tenant_id
)`;

/** An outlet while one writer holds it. */
export interface OutletTx {
  scope: Scope;
  id: string;
  settings: OutletSettings;
  /** The server's own invoice series here. */
  numbering: Numbering;
  ledgerHead: { sequence: number; hash: string };
  /** Read with the lock and saved with the head, so that counting costs a sale nothing. Replace it to change it. */
  portions: Portions;
  /** The cash drawers as stored, read with the lock so that a sale pays nothing to fetch them. */
  drawers: string | null;
  /** Comes back with the lock, so that an outlet with none pays nothing to find out. */
  hasPrinters: boolean;
  /** Guests here order by their table's QR code. It comes with the lock for the same reason. */
  hasTableOrders: boolean;
  /** Null until the restaurant has a recipe. It comes with the lock too, and says whether a cached book is current. */
  recipesVersion: string | null;
  /** The webhooks that hear of this outlet, which come back with the lock too. */
  webhooks: Subscriber[];
  spendNumber(number: string): void;
  nextToken(businessDate: string): string;
  /** Puts a change on the feed, and returns its position. */
  changed(kind: ChangeKind, subjectId?: string): number;
  /** Holds a write back to the end, so that all of them travel together. */
  later(write: () => Promise<unknown>): void;
}

export function portionsIn(row: Pick<Rows['outlets'], 'portions'>): Portions {
  return row.portions === null ? NO_PORTIONS : JSON.parse(row.portions);
}

/**
 * Every writer of what devices see comes through here. Holding the outlet's head row numbers its changes with no gaps
 * and in commit order, which a sequence or a timestamp would not: a reader could pass a row that commits late.
 */
export async function withOutlet<Result>(
  scope: Scope,
  outletId: string,
  work: (outlet: OutletTx) => Promise<Result>,
): Promise<Result> {
  const head = await scope
    .update('outlets')
    .set({ position: sql`position` })
    .where('id', '=', outletId)
    .returning([
      'settings',
      'position',
      'ledger_sequence',
      'ledger_hash',
      'series',
      'counters',
      'token_date',
      'token_count',
      'portions',
      'drawers',
    ])
    .returning([PRINTER_COUNT.as('printers'), SUBSCRIBERS.as('subscribers'), TABLE_ORDER.as('table_order')])
    .returning(RECIPES_VERSION.as('recipes_version'))
    .executeTakeFirstOrThrow();
  const changes: Rows['changes'][] = [];
  const writes: (() => Promise<unknown>)[] = [];
  // Devices bring it back in their cursors, and so tell a restored server which series it has forgotten using.
  const token = `${randomUUID().slice(0, 8)}-${head.series}`;
  const portions = portionsIn(head);

  const outlet: OutletTx = {
    scope,
    id: outletId,
    settings: JSON.parse(head.settings),
    numbering: { series: head.series, counters: JSON.parse(head.counters) },
    ledgerHead: { sequence: head.ledger_sequence, hash: head.ledger_hash },
    portions,
    drawers: head.drawers ?? null,
    hasPrinters: head.printers > 0,
    hasTableOrders: Boolean(head.table_order),
    recipesVersion: head.recipes_version,
    webhooks: subscribersIn(head.subscribers),
    spendNumber(number) {
      outlet.numbering.counters = countersAfter(outlet.numbering.counters, number);
    },
    nextToken(businessDate) {
      head.token_count = head.token_date === businessDate ? head.token_count + 1 : 1;
      head.token_date = businessDate;
      return String(head.token_count);
    },
    changed(kind, subjectId = '') {
      head.position += 1;
      changes.push({ outlet_id: outletId, position: head.position, token, kind, subject_id: subjectId });
      return head.position;
    },
    later: (write) => writes.push(write),
  };

  const result = await work(outlet);
  const recounted = outlet.portions !== portions;
  if (recounted) outlet.changed('portions');
  followChanges(outlet);
  if (recounted) followPortions(outlet, portions, outlet.portions);
  followForPlatforms(outlet, changes, portions);
  const saveHead = scope
    .update('outlets')
    .where('id', '=', outletId)
    .set({
      position: head.position,
      ledger_sequence: outlet.ledgerHead.sequence,
      ledger_hash: outlet.ledgerHead.hash,
      counters: JSON.stringify(outlet.numbering.counters),
      token_date: head.token_date,
      token_count: head.token_count,
      ...(recounted && { portions: JSON.stringify(outlet.portions) }),
    });
  await Promise.all([
    ...writes.map((write) => write()),
    inBatches(changes, (rows) => scope.insert('changes', rows)),
    saveHead.execute(),
  ]);
  if (changes.length > 0) scope.announce(outletId);
  return result;
}

/**
 * One change to what a whole restaurant shares (menu, staff, series) at a time. It comes before any outlet, and
 * outlets are taken in the order of their ids, so writers cannot deadlock.
 */
export async function lockTenant(scope: Scope): Promise<void> {
  await scope.shared
    .updateTable('tenants')
    .set({ last_series: sql`last_series` })
    .where('id', '=', scope.tenantId)
    .execute();
}

export async function tellOutlets(scope: Scope, ...kinds: ChangeKind[]): Promise<void> {
  for (const { id } of await scope.select('outlets').select('id').orderBy('id').execute()) {
    await withOutlet(scope, id, async (outlet) => kinds.map((kind) => outlet.changed(kind)));
  }
}

/** Changes something that the whole restaurant shares, and puts it on every outlet's feed. */
export async function withTenant<Result>(
  scope: Scope,
  kinds: ChangeKind[],
  work: () => Promise<Result>,
): Promise<Result> {
  await lockTenant(scope);
  const result = await work();
  await tellOutlets(scope, ...kinds);
  return result;
}
