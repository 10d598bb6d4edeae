import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { PurchaseLine } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { amountAt, type Offer, priceIn, usualOffer } from '../../../domain/purchasing/prices.ts';
import { inWholePacks, type Position, shortfallOf } from '../../../domain/purchasing/suggestion.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import { sizeOf } from '../../../domain/stock/units.ts';
import type { SuggestedView } from '../../../protocol/routes/purchase-orders.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { awaitedAt, usable } from '../stock/supply.ts';
import { type Actor, dateUpToToday } from './actor.ts';
import { addOrders } from './drafting.ts';
import { checkedAmount, lineView } from './lines.ts';
import { offersAt } from './offers.ts';
import type { PurchaseOrder } from './orders.ts';
import { allSuppliers, type Supplier } from './suppliers.ts';

interface Need {
  ingredientId: string;
  quantity: number;
}

export interface Suggested {
  /** Null for what no supplier sells, which is bought at the market or made in the kitchen. */
  supplier: Supplier | null;
  items: { ingredient: Ingredient; position: Position; line: PurchaseLine }[];
}

function totalsOf(needs: readonly Need[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { ingredientId, quantity } of needs) totals.set(ingredientId, (totals.get(ingredientId) ?? 0) + quantity);
  return totals;
}

/**
 * Drafts count as on order, so that taking the suggestion twice orders nothing twice. `extraNeeds` go on top of par.
 * Stock that expired before `today` does not count.
 */
export async function suggestOrder(
  scope: Scope,
  outletId: string,
  extraNeeds: readonly Need[] = [],
  today = '',
): Promise<Suggested[]> {
  const [ingredients, balances, offers, coming, suppliers] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, outletId),
    offersAt(scope, outletId),
    awaitedAt(scope, outletId),
    allSuppliers(scope),
  ]);
  const extras = totalsOf(extraNeeds);
  const active = suppliers.filter(({ archived_at }) => archived_at === null);
  const groups = new Map(
    [...active, null].map((supplier): [string | null, Suggested] => [supplier?.id ?? null, { supplier, items: [] }]),
  );
  const offersOf = new Map([...ingredients.keys()].map((id): [string, Offer[]] => [id, []]));
  for (const offer of offers) if (groups.has(offer.supplierId)) offersOf.get(offer.ingredientId)?.push(offer);

  for (const ingredient of ingredients.values()) {
    const { id, name, unit } = ingredient;
    const { par, reorderAt } = balances.of(id);
    const onHand = usable(balances.of(id), today);
    const position = { par: par ?? 0, reorderAt, extra: extras.get(id) ?? 0, onHand, onOrder: coming.get(id) ?? 0 };
    const shortfall = shortfallOf(position);
    if (ingredient.archived || shortfall === 0) continue;
    const own = offersOf.get(id) ?? [];
    // One emergency trip to the market does not take an ingredient away from its supplier.
    const offer = usualOffer(own.filter(({ supplierId }) => supplierId !== null)) ?? own[0];
    const price = offer ? priceIn(ingredient, offer) : { unit, unitQuantity: sizeOf(unit), priceMinor: 0 };
    // The market sells loose.
    const quantity = offer?.supplierId ? inWholePacks(shortfall, price.unitQuantity) : shortfall;
    const line = { ingredientId: id, name, ...price, quantity };
    groups.get(offer?.supplierId ?? null)?.items.push({ ingredient, position, line });
  }
  return [...groups.values()].filter(({ items }) => items.length > 0);
}

export function suggestedView({ supplier, items }: Suggested): SuggestedView {
  return {
    supplier_id: supplier?.id ?? null,
    supplier_name: supplier?.name ?? null,
    lines: items.map(({ ingredient, position, line }) => ({
      ...lineView(line),
      stock_unit: ingredient.unit,
      on_hand: toAmount(ingredient, position.onHand),
      par: toAmount(ingredient, position.par),
      on_order: toAmount(ingredient, position.onOrder),
    })),
    total: toMajor(sumBy(items, ({ line }) => amountAt(line, line.quantity))),
  };
}

export async function orderSuggested(
  outlet: OutletTx,
  supplierIds: readonly string[] | undefined,
  actor: Actor,
  extraNeeds: readonly Need[] = [],
): Promise<PurchaseOrder[]> {
  const drafts = [];
  for (const { supplier, items } of await suggestOrder(
    outlet.scope,
    outlet.id,
    extraNeeds,
    dateUpToToday(outlet, actor),
  )) {
    if (!supplier || (supplierIds && !supplierIds.includes(supplier.id))) continue;
    const lines = items.map(({ line }) => line);
    for (const line of lines) checkedAmount(amountAt(line, line.quantity), line.name, 'supplier_ids');
    while (lines.length > 0) drafts.push({ supplier_id: supplier.id, lines: lines.splice(0, PURCHASING_LIMITS.lines) });
  }
  if (drafts.length === 0)
    throw clash(
      'supplier_ids',
      'nothing_to_order',
      'There is nothing more to order: it is in stock or on order already',
    );
  return addOrders(outlet, drafts, actor);
}
