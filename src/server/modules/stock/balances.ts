import { type Balance, emptyBalance, type Levels } from '../../../domain/stock/balance.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { placeAmong, placesOf } from './places.ts';

export interface Balances {
  /** Only those that the outlet has had, or has set levels for. */
  all: Balance[];
  /** An empty one for an ingredient that it has never had. */
  of(ingredientId: string): Balance;
}

function balanceIn(row: Rows['stock_balances']): Balance {
  return {
    ingredientId: row.ingredient_id,
    quantity: row.quantity,
    rate: row.rate,
    pastRates: JSON.parse(row.past_rates),
    valueMinor: row.value_minor,
    sequence: row.sequence,
    places: JSON.parse(row.places),
    countedAt: JSON.parse(row.counted_at),
    batches: JSON.parse(row.batches),
    toldLow: row.told_low === 1,
    par: row.par,
    reorderAt: row.reorder_at,
    homePlaceId: row.home_place_id,
  };
}

function rowOf(outletId: string, balance: Balance): Rows['stock_balances'] {
  return {
    outlet_id: outletId,
    ingredient_id: balance.ingredientId,
    quantity: balance.quantity,
    rate: balance.rate,
    past_rates: JSON.stringify(balance.pastRates),
    value_minor: balance.valueMinor,
    sequence: balance.sequence,
    places: JSON.stringify(balance.places),
    counted_at: JSON.stringify(balance.countedAt),
    batches: JSON.stringify(balance.batches),
    told_low: Number(balance.toldLow),
    par: balance.par,
    reorder_at: balance.reorderAt,
    home_place_id: balance.homePlaceId,
  };
}

export async function balancesOf(scope: Scope, outletId: string, ids?: readonly string[]): Promise<Balances> {
  const query = scope.select('stock_balances').selectAll().where('outlet_id', '=', outletId);
  const rows = await (ids
    ? inBatches([...new Set(ids)], (batch) => query.where('ingredient_id', 'in', batch))
    : query.execute());
  const byId = new Map(rows.map((row) => [row.ingredient_id, balanceIn(row)]));
  return { all: [...byId.values()], of: (id) => byId.get(id) ?? emptyBalance(id) };
}

const COLUMNS = {
  stock: replacing(
    'quantity',
    'rate',
    'past_rates',
    'value_minor',
    'sequence',
    'places',
    'counted_at',
    'batches',
    'told_low',
  ),
  levels: replacing('par', 'reorder_at', 'home_place_id', 'told_low'),
};

export function writeBalances(
  outlet: OutletTx,
  balances: readonly Balance[],
  part: keyof typeof COLUMNS,
): Promise<unknown> {
  const rows = balances.map((balance) => rowOf(outlet.id, balance));
  return inBatches(rows, (batch) =>
    outlet.scope
      .insert('stock_balances', batch)
      .onConflict((row) => row.columns(['tenant_id', 'outlet_id', 'ingredient_id']).doUpdateSet(COLUMNS[part])),
  );
}

/** Changes only the levels that are given. It moves no stock. */
export async function setLevels(
  outlet: OutletTx,
  changes: readonly ({ ingredientId: string } & Partial<Levels>)[],
): Promise<void> {
  const ids = changes.map(({ ingredientId }) => ingredientId);
  const [balances, places] = await Promise.all([
    balancesOf(outlet.scope, outlet.id, ids),
    placesOf(outlet.scope, outlet.id),
  ]);
  const next = new Map<string, Balance>();
  for (const change of changes) {
    if (change.homePlaceId !== undefined) placeAmong(places, change.homePlaceId);
    next.set(change.ingredientId, {
      ...(next.get(change.ingredientId) ?? balances.of(change.ingredientId)),
      ...change,
      toldLow: false,
    });
  }
  await writeBalances(outlet, [...next.values()], 'levels');
}
