import { MINUTE_MS } from '../../../domain/durations.ts';
import { type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import { EXPIRING_SOON_DAYS, expiryInWords } from '../../../domain/stock/batches.ts';
import { formatQuantity, fromAmount } from '../../../domain/stock/quantity.ts';
import type { ExpiringBatch } from '../../../protocol/routes/stock.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import type { Services } from '../../platform/services.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { datedBatches } from './expiring.ts';
import { listed } from './warnings.ts';

const MORNING_MINUTE = 8 * 60;
const DAY_MINUTES = 24 * 60;

function nextMorningMs(nowMs: number, rules: DayRules): number {
  const [hour = 0, minute = 0] = stampAt(nowMs, rules).localTime.split(':').map(Number);
  const wait = (MORNING_MINUTE - hour * 60 - minute + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
  return nowMs + wait * MINUTE_MS;
}

/** For an outlet that has just taken in dated stock. It is looked at each morning until it has none. */
export function watchExpiry({ scope, id, settings }: OutletTx, nowMs: number): Promise<unknown> {
  return scope.shared
    .insertInto('stock_expiry_checks')
    .values({ outlet_id: id, restaurant_id: scope.tenantId, due_at_ms: nextMorningMs(nowMs, settings), warned: '[]' })
    .onConflict((existing) => existing.column('outlet_id').doNothing())
    .execute();
}

/** A batch is told of twice at most: as its date nears, and once it has passed. */
function warningKey({ id, days_left }: ExpiringBatch): string {
  return `${days_left < 0 ? 'expired' : 'soon'} ${id}`;
}

function inWords({ name, unit, quantity, days_left }: ExpiringBatch): string {
  const plain = { name, unit, packs: [] };
  return `${name}, ${formatQuantity(plain, fromAmount(plain, quantity))}: ${expiryInWords(days_left).toLowerCase()}`;
}

async function checkOutlet(outlet: OutletTx, nowMs: number): Promise<void> {
  const { scope, id, settings } = outlet;
  const check = await scope.shared
    .selectFrom('stock_expiry_checks')
    .selectAll()
    .where('outlet_id', '=', id)
    .executeTakeFirst();
  // Another server has been here first.
  if (!check || check.due_at_ms > nowMs) return;
  const batches = await datedBatches(scope, id, stampAt(nowMs, settings).calendarDate);
  if (batches.length === 0) {
    await scope.shared.deleteFrom('stock_expiry_checks').where('outlet_id', '=', id).execute();
    return;
  }
  const warned = new Set<string>(JSON.parse(check.warned));
  const near = batches.filter(({ days_left }) => days_left <= EXPIRING_SOON_DAYS);
  const news = near.filter((batch) => !warned.has(warningKey(batch)));
  const [first, second] = news;
  if (first) {
    const title = second
      ? `${news.length} batches of stock are near or past their date`
      : `${first.name} ${expiryInWords(first.days_left).toLowerCase()}`;
    const message = listed(news.map(inWords));
    notifyOutlet(
      outlet,
      { type: 'stock_expiry', title, message, link: '/stock/expiring', permission: 'stock.read' },
      nowMs,
    );
  }
  await scope.shared
    .updateTable('stock_expiry_checks')
    .set({ due_at_ms: nextMorningMs(nowMs, settings), warned: JSON.stringify(near.map(warningKey)) })
    .where('outlet_id', '=', id)
    .execute();
}

export async function warnOfExpiringStock({ database, clock, log }: Services, stopping?: AbortSignal): Promise<void> {
  const due = await database.read(NO_TENANT, ({ shared }) =>
    shared
      .selectFrom('stock_expiry_checks')
      .select(['outlet_id', 'restaurant_id'])
      .where('due_at_ms', '<=', clock())
      .execute(),
  );
  for (const { outlet_id, restaurant_id: tenant } of due) {
    if (stopping?.aborted) return;
    try {
      await database.write(tenant, (scope) => withOutlet(scope, outlet_id, (outlet) => checkOutlet(outlet, clock())));
    } catch (error) {
      log.error({ err: error, tenant }, 'warning of expiring stock failed');
    }
  }
}
