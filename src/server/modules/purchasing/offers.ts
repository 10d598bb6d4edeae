import { sql } from 'kysely';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Offer, Price } from '../../../domain/purchasing/prices.ts';
import { ONE } from '../../../domain/stock/units.ts';
import type { OfferView } from '../../../protocol/routes/suppliers.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { type Actor, dateUpToToday } from './actor.ts';
import { activeIngredient, unitOf } from './lines.ts';

type OfferRow = Rows['supplier_offers'];
type PriceRow = Rows['supplier_prices'];

const LATEST = replacing('unit', 'unit_quantity', 'price_minor', 'business_date', 'bought_at');

export function offerView(row: OfferRow): OfferView {
  return {
    supplier_id: row.seller || null,
    item_id: row.ingredient_id,
    unit: row.unit,
    unit_size: row.unit_quantity / ONE,
    price: toMajor(row.price_minor),
    date: row.business_date,
    bought_at: row.bought_at,
  };
}

/** Of every ingredient, or of those named. */
export async function offersAt(scope: Scope, outletId: string, ingredientIds?: readonly string[]): Promise<Offer[]> {
  const query = scope.select('supplier_offers').selectAll().where('outlet_id', '=', outletId).orderBy('seller');
  const rows = await (ingredientIds
    ? inBatches([...new Set(ingredientIds)], (ids) => query.where('ingredient_id', 'in', ids))
    : query.execute());
  return rows.map((row) => ({
    supplierId: row.seller || null,
    ingredientId: row.ingredient_id,
    unit: row.unit,
    unitQuantity: row.unit_quantity,
    priceMinor: row.price_minor,
    boughtAt: row.bought_at,
  }));
}

export interface SeenPrice extends Price {
  ingredientId: string;
  date: string;
  boughtAt: string | null;
}

interface Origin {
  supplierId: string | null;
  source: PriceRow['source'];
  sourceId: string;
}

/** Adds to the history, and moves each offer unless it has a later price already. */
export async function recordPrices(
  outlet: OutletTx,
  origin: Origin,
  prices: readonly SeenPrice[],
): Promise<OfferRow[]> {
  const { scope } = outlet;
  const rows = prices
    // Something thrown in free says nothing about its price.
    .filter(({ priceMinor }) => priceMinor > 0 || origin.source === 'list')
    .toSorted((one, other) => one.date.localeCompare(other.date))
    .map((price) => ({
      outlet_id: outlet.id,
      seller: origin.supplierId ?? '',
      ingredient_id: price.ingredientId,
      unit: price.unit,
      unit_quantity: price.unitQuantity,
      price_minor: price.priceMinor,
      business_date: price.date,
      bought_at: price.boughtAt,
    }));
  const history = rows.map((row) => ({ ...row, id: newId(), source: origin.source, source_id: origin.sourceId }));
  const latest = [...new Map(rows.map((row) => [row.ingredient_id, row])).values()];
  await Promise.all([
    inBatches(history, (batch) => scope.insert('supplier_prices', batch)),
    inBatches(latest, (batch) =>
      scope
        .insert('supplier_offers', batch)
        .onConflict((row) =>
          row
            .columns(['tenant_id', 'outlet_id', 'seller', 'ingredient_id'])
            .doUpdateSet(LATEST)
            .where(sql<boolean>`supplier_offers.business_date <= excluded.business_date`),
        ),
    ),
  ]);
  return latest;
}

/** A price that was typed wrong never was one: it leaves the history, and each offer goes back to the price before. */
export async function forgetPrices({ scope, id: outletId }: OutletTx, sourceId: string): Promise<void> {
  const gone = await scope
    .delete('supplier_prices')
    .where('outlet_id', '=', outletId)
    .where('source_id', '=', sourceId)
    .returning(['seller', 'ingredient_id'])
    .execute();
  await Promise.all(
    gone.map(async ({ seller, ingredient_id }) => {
      const key = { outlet_id: outletId, seller, ingredient_id };
      const last = await scope
        .select('supplier_prices')
        .select(['unit', 'unit_quantity', 'price_minor', 'business_date', 'bought_at'])
        .where((row) => row.and(key))
        .orderBy('business_date', 'desc')
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (last)
        await scope
          .update('supplier_offers')
          .set(last)
          .where((row) => row.and(key))
          .execute();
      else
        await scope
          .delete('supplier_offers')
          .where((row) => row.and(key))
          .execute();
    }),
  );
}

export interface OfferDraft {
  item_id: string;
  unit?: string;
  /** In minor units. */
  price: number;
}

/** Lists what a supplier sells this outlet. Whatever else it sells stays. */
export async function saveOffers(
  outlet: OutletTx,
  supplierId: string,
  drafts: readonly OfferDraft[],
  actor: Actor,
): Promise<OfferView[]> {
  const ids = drafts.map(({ item_id }) => item_id);
  const [ingredients, listed] = await Promise.all([
    findIngredients(outlet.scope, ids),
    outlet.scope
      .select('supplier_offers')
      .select(['ingredient_id', 'bought_at'])
      .where('outlet_id', '=', outlet.id)
      .where('seller', '=', supplierId)
      .execute(),
  ]);
  const boughtAt = new Map(listed.map((row) => [row.ingredient_id, row.bought_at]));
  const date = dateUpToToday(outlet, actor);
  const prices = drafts.map(({ item_id, unit, price }) => ({
    ...unitOf(activeIngredient(ingredients, item_id, 'item_id'), unit, 'unit'),
    ingredientId: item_id,
    priceMinor: price,
    date,
    boughtAt: boughtAt.get(item_id) ?? null,
  }));
  return (await recordPrices(outlet, { supplierId, source: 'list', sourceId: supplierId }, prices)).map(offerView);
}
