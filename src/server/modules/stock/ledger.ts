import { addDays } from '../../../domain/outlet/business-date.ts';
import type { Balance } from '../../../domain/stock/balance.ts';
import { type Batch, changeBatches } from '../../../domain/stock/batches.ts';
import { MAIN_PLACE, type Movement, type NewMovement } from '../../../domain/stock/movement.ts';
import { type CountMark, post } from '../../../domain/stock/posting.ts';
import { inBatches } from '../../platform/database/scope.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { notify } from '../notifications/notify.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { type Balances, balancesOf, writeBalances } from './balances.ts';
import { watchExpiry } from './expiry-watch.ts';
import { BALANCE_FOLLOWERS } from './followers.ts';
import { findIngredients, ingredientAmong } from './ingredients.ts';
import { movementIn, movementRow, movementsFrom, NOT_A_SALE } from './movements.ts';
import { placeAmong, placesOf } from './places.ts';
import { addToDays } from './sums.ts';
import { isToldLow, lowNotice } from './warnings.ts';

function isBeforeCount(balance: Balance, { placeId, at }: NewMovement): boolean {
  return at < (balance.countedAt[placeId ?? balance.homePlaceId] ?? '');
}

/** Costs nothing unless some movement is older than a count, as an offline till's sale may be. */
async function countsSince(
  outlet: OutletTx,
  balances: Balances,
  movements: readonly NewMovement[],
): Promise<Movement[]> {
  const late = movements.filter((movement) => isBeforeCount(balances.of(movement.ingredientId), movement));
  const [earliest] = late.map(({ businessDate }) => businessDate).sort();
  if (earliest === undefined) return [];
  const rows = await outlet.scope
    .select('stock_movements')
    .selectAll()
    .where('outlet_id', '=', outlet.id)
    .where(NOT_A_SALE)
    .where('kind', '=', 'count')
    // A day early, in case the outlet's zone or the start of its day has changed between the two.
    .where('business_date', '>=', addDays(earliest, -1))
    .execute();
  return rows.map(movementIn);
}

function firstCountAfter(known: readonly Movement[], placeId: string, given: NewMovement): CountMark | undefined {
  const [first] = known
    .filter((row) => row.kind === 'count' && row.placeId === placeId && row.at > given.at)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.sequence - b.sequence);
  return first && { at: first.at, businessDate: first.businessDate, source: first.source, staffId: first.staffId };
}

function isPutBack({ source, quantity }: NewMovement): boolean {
  return source.kind === 'order' && quantity > 0;
}

/** What the same order took from each batch and has not yet put back. */
function batchesSold(known: readonly Movement[], { source }: NewMovement): Batch[] {
  const changes = known.filter((row) => row.source.id === source.id).flatMap(({ batches }) => batches);
  return changeBatches([], changes).map((batch) => ({ ...batch, quantity: -batch.quantity }));
}

/**
 * The only way that stock changes. It takes two round trips however many movements there are, and returns them as
 * posted, in the order given. One that happened before a count is followed by an equal correction to that count.
 */
export async function postMovements(
  outlet: OutletTx,
  given: readonly NewMovement[],
  nowMs: number,
): Promise<Movement[]> {
  if (given.length === 0) return [];
  const { scope } = outlet;
  // Instants are compared as text.
  const movements = given.map((movement) => ({ ...movement, at: new Date(movement.at).toISOString() }));
  const ids = movements.map(({ ingredientId }) => ingredientId);
  const placeIds = movements.flatMap(({ placeId }) => (placeId && placeId !== MAIN_PLACE ? [placeId] : []));
  const reversed = movements.filter(isPutBack).map(({ source }) => source.id);
  const [ingredients, balances, places, sold] = await Promise.all([
    findIngredients(scope, ids),
    balancesOf(scope, outlet.id, ids),
    placeIds.length > 0 ? placesOf(scope, outlet.id) : [],
    movementsFrom(scope, outlet.id, reversed),
  ]);
  for (const placeId of placeIds) placeAmong(places, placeId);
  const counts = await countsSince(outlet, balances, movements);

  // By ingredient, so that a till's long backlog is not searched whole for each of its lines.
  const known = new Map(ids.map((id) => [id, [] as Movement[]]));
  for (const row of [...counts, ...sold]) known.get(row.ingredientId)?.push(row);

  const changed = new Map<string, Balance>();
  const rows: Movement[] = [];
  const posted: Movement[] = [];
  for (const movement of movements) {
    const { id, name, shelfLifeDays } = ingredientAmong(ingredients, movement.ingredientId);
    if (!Number.isInteger(movement.quantity)) throw new Error(`${movement.quantity} is not a quantity`);
    const before = changed.get(id) ?? balances.of(id);
    const earlier = known.get(id) ?? [];
    const laterCount = isBeforeCount(before, movement)
      ? firstCountAfter(earlier, movement.placeId ?? before.homePlaceId, movement)
      : undefined;
    if (isPutBack(movement)) movement.batches ??= batchesSold(earlier, movement);
    // A sale has happened and cannot be refused, so one that no balance could hold is kept without its quantity.
    const unrecorded = { ...movement, quantity: 0, reason: 'Too large to record' };
    const posting =
      post(before, movement, { shelfLifeDays, laterCount }) ??
      (movement.source.kind === 'order' ? post(before, unrecorded, { shelfLifeDays }) : null);
    if (!posting)
      throw badInput('quantity', `That would take the stock of ${name}, or its cost, past what can be kept`);
    changed.set(id, posting.balance);
    rows.push(...posting.rows);
    earlier.push(...posting.rows);
    posted.push(posting.movement);
  }

  const changes = [...changed].map(([id, balance]) => {
    const before = balances.of(id);
    const after = { ...balance, toldLow: isToldLow(before, balance, posted) };
    return { ingredient: ingredientAmong(ingredients, id), before, after };
  });
  const notice = lowNotice(outlet.id, changes);
  const isDated = posted.some(({ quantity, batches }) => quantity > 0 && batches.length > 0);
  await Promise.all([
    writeBalances(
      outlet,
      changes.map(({ after }) => after),
      'stock',
    ),
    inBatches(
      rows.map((row) => movementRow(outlet.id, row)),
      (batch) => scope.insert('stock_movements', batch),
    ),
    addToDays(outlet, rows),
    notice && notify(scope, notice, nowMs),
    isDated && watchExpiry(outlet, nowMs),
  ]);
  for (const follow of BALANCE_FOLLOWERS) await follow(outlet, changes, nowMs);
  return posted;
}
