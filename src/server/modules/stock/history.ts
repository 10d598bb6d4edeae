import type { z } from 'zod';
import { toMajor } from '../../../domain/money/codec.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import type { listStockMovements, MovementView } from '../../../protocol/routes/stock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { findIngredient } from './ingredients.ts';
import { movementIn } from './movements.ts';
import { batchViews } from './view.ts';

export async function historyOf(
  scope: Scope,
  outletId: string,
  id: string,
  { limit, cursor, kind, from, to }: z.output<typeof listStockMovements.query>,
): Promise<Page<MovementView>> {
  if (from && to && to < from) throw badInput('to', 'Must not be before `from`');
  let query = scope
    .select('stock_movements')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('ingredient_id', '=', id);
  if (cursor) query = query.where('sequence', '<', numericCursor(cursor));
  if (kind) query = query.where('kind', '=', kind);
  if (from) query = query.where('business_date', '>=', from);
  if (to) query = query.where('business_date', '<=', to);
  const [ingredient, rows, staff] = await Promise.all([
    findIngredient(scope, id),
    query
      .orderBy('sequence', 'desc')
      .limit(limit + 1)
      .execute(),
    scope.select('staff').select(['id', 'name']).execute(),
  ]);
  const names = new Map(staff.map((member) => [member.id, member.name]));
  return pageOf(
    rows.map(movementIn),
    limit,
    ({ sequence }) => sequence,
    (movement) => ({
      sequence: movement.sequence,
      kind: movement.kind,
      quantity: toAmount(ingredient, movement.quantity),
      value: toMajor(movement.valueMinor),
      on_hand: toAmount(ingredient, movement.quantityAfter),
      place_id: movement.placeId,
      batches: batchViews(ingredient, movement.batches),
      at: movement.at,
      business_date: movement.businessDate,
      staff_name: names.get(movement.staffId ?? '') ?? null,
      source: movement.source,
      reason: movement.reason,
    }),
  );
}
