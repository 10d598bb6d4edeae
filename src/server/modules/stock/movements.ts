import { sql } from 'kysely';
import type { Movement, MovementKind } from '../../../domain/stock/movement.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { balancesOf } from './balances.ts';

/** Spelt out, since neither database uses a partial index for a parameter. */
export const NOT_A_SALE = sql<boolean>`kind <> 'sale'`;

export function movementIn(row: Rows['stock_movements']): Movement {
  return {
    ingredientId: row.ingredient_id,
    sequence: row.sequence,
    placeId: row.place_id,
    kind: row.kind,
    quantity: row.quantity,
    valueMinor: row.value_minor,
    quantityAfter: row.quantity_after,
    batches: row.batches === null ? [] : JSON.parse(row.batches),
    at: row.at,
    businessDate: row.business_date,
    staffId: row.staff_id,
    source: { kind: row.source_kind, id: row.source_id },
    reason: row.reason,
  };
}

export function movementRow(outletId: string, movement: Movement): Rows['stock_movements'] {
  return {
    outlet_id: outletId,
    ingredient_id: movement.ingredientId,
    sequence: movement.sequence,
    place_id: movement.placeId,
    kind: movement.kind,
    quantity: movement.quantity,
    value_minor: movement.valueMinor,
    quantity_after: movement.quantityAfter,
    batches: movement.batches.length > 0 ? JSON.stringify(movement.batches) : null,
    at: movement.at,
    business_date: movement.businessDate,
    staff_id: movement.staffId,
    source_kind: movement.source.kind,
    source_id: movement.source.id,
    reason: movement.reason,
  };
}

/** Everything posted for these sources. For a count, that includes the corrections made to it since. */
export async function movementsFrom(scope: Scope, outletId: string, sourceIds: readonly string[]): Promise<Movement[]> {
  const query = scope.select('stock_movements').selectAll().where('outlet_id', '=', outletId);
  const rows = await inBatches([...new Set(sourceIds)], (batch) => query.where('source_id', 'in', batch));
  return rows.map(movementIn).sort((a, b) => a.sequence - b.sequence);
}

/** Newest first, between two business dates. Sales are too many to list, and `movementSums` has their totals. */
export async function movementsOfKind(
  scope: Scope,
  outletId: string,
  kind: Exclude<MovementKind, 'sale'>,
  from: string,
  to: string,
): Promise<Movement[]> {
  const rows = await scope
    .select('stock_movements')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where(NOT_A_SALE)
    .where('kind', '=', kind)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .execute();
  return rows.map(movementIn).sort((a, b) => Date.parse(b.at) - Date.parse(a.at) || b.sequence - a.sequence);
}

export interface Moment {
  ingredientId: string;
  /** Without one, the whole outlet. */
  placeId?: string | null | undefined;
  at: string;
}

/** What the books say was there at each moment, by when things happened and not by when they were entered. */
export async function quantityAt(scope: Scope, outletId: string, moments: readonly Moment[]): Promise<number[]> {
  if (moments.length === 0) return [];
  const ids = [...new Set(moments.map(({ ingredientId }) => ingredientId))];
  const earliestMs = moments.reduce((least, { at }) => Math.min(least, Date.parse(at)), Number.POSITIVE_INFINITY);
  const [balances, since] = await Promise.all([
    balancesOf(scope, outletId, ids),
    scope
      .select('stock_movements')
      .select(['ingredient_id', 'place_id', 'quantity', 'at'])
      .where('outlet_id', '=', outletId)
      .where('at', '>', new Date(earliestMs).toISOString())
      .execute(),
  ]);
  const later = new Map(ids.map((id) => [id, [] as typeof since]));
  for (const row of since) later.get(row.ingredient_id)?.push(row);
  return moments.map(({ ingredientId, placeId, at }) => {
    const balance = balances.of(ingredientId);
    const instant = new Date(at).toISOString();
    return (later.get(ingredientId) ?? [])
      .filter((row) => row.at > instant && (!placeId || row.place_id === placeId))
      .reduce((left, row) => left - row.quantity, placeId ? (balance.places[placeId] ?? 0) : balance.quantity);
  });
}
