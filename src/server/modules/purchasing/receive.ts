import type { z } from 'zod';
import { DAY_MS } from '../../../domain/durations.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { type DeliveryLine, MARKET, numberText, type OrderLine } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { lastPrice } from '../../../domain/purchasing/prices.ts';
import type { PriceRise } from '../../../protocol/purchasing-fields.ts';
import type { receiveGoods } from '../../../protocol/routes/supplier-deliveries.ts';
import { instantOf } from '../../platform/clock.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { postMovements } from '../stock/ledger.ts';
import { placeAmong, placesOf } from '../stock/places.ts';
import { type Actor, dateUpToToday, nextNumber } from './actor.ts';
import { type Delivery, shelvesAt } from './deliveries.ts';
import { addEntry } from './entries.ts';
import { activeIngredient, readLine } from './lines.ts';
import { offersAt, recordPrices } from './offers.ts';
import { findOrder, moveOrder, type PurchaseOrder, requireUnchanged } from './orders.ts';
import { riseOf, tellOfRises } from './price-rises.ts';
import { activeSupplier, findSupplier, type Supplier } from './suppliers.ts';

/** As the route parses it, so prices are in minor units. */
export type DeliveryDraft = z.output<typeof receiveGoods.body>;

export interface Received {
  delivery: Delivery;
  rises: PriceRise[];
}

export interface Arrival {
  supplier: Supplier | null;
  order: PurchaseOrder | null;
  date: string;
  /** When the stock came, by which a count knows whether it saw it. */
  at: string;
}

/** A delivery entered late is taken to have come at this time of day on its own date. */
export function arrivalTime(outlet: OutletTx, given: string | undefined, actor: Actor): Pick<Arrival, 'date' | 'at'> {
  const date = dateUpToToday(outlet, actor, given, { reachDays: PURCHASING_LIMITS.backdateDays });
  const daysAgo = (Date.parse(dateUpToToday(outlet, actor)) - Date.parse(date)) / DAY_MS;
  return { date, at: instantOf(actor.nowMs - daysAgo * DAY_MS) };
}

export function withReceived(ordered: readonly OrderLine[], came: readonly DeliveryLine[], sign: 1 | -1): OrderLine[] {
  return ordered.map((line) => ({
    ...line,
    receivedQuantity:
      line.receivedQuantity + sign * sumBy(came, (one) => (one.ingredientId === line.ingredientId ? one.quantity : 0)),
  }));
}

async function readLines(
  { scope, id }: OutletTx,
  { supplier, order, date }: Arrival,
  inputs: DeliveryDraft['lines'],
): Promise<{ lines: DeliveryLine[]; rises: PriceRise[] }> {
  const ids = inputs.map(({ item_id }) => item_id);
  const [ingredients, offers, balances, places] = await Promise.all([
    findIngredients(scope, ids),
    offersAt(scope, id, ids),
    balancesOf(scope, id, ids),
    placesOf(scope, id),
  ]);
  const rises: PriceRise[] = [];
  const lines = inputs.map((input, index): DeliveryLine => {
    const path = `lines.${index}`;
    const ingredient = activeIngredient(ingredients, input.item_id, `${path}.item_id`);
    const { name, shelfLifeDays } = ingredient;
    const last = lastPrice(offers, supplier?.id ?? null, ingredient.id);
    const agreed = order?.lines.find((line) => line.ingredientId === ingredient.id && line.priceMinor > 0);
    const { line, amountMinor } = readLine(ingredient, input, agreed ?? last, path);
    if (amountMinor === null) throw badInput(`${path}.price`, `${name} has no price yet. Enter what was charged`);
    rises.push(...riseOf(last ?? agreed, line));

    const expiresOn = input.expires_on ?? (shelfLifeDays === null ? null : addDays(date, shelfLifeDays));
    if (expiresOn === null && input.batch)
      throw badInput(`${path}.expires_on`, `A batch of ${name} needs an expiry date`);
    if (expiresOn !== null && expiresOn < date)
      throw badInput(`${path}.expires_on`, `${name} would have expired before it came`);
    const { homePlaceId, rate, quantity: onHand } = balances.of(ingredient.id);
    return {
      ...line,
      amountMinor,
      costMinor: amountMinor,
      taxMinor: 0,
      returnedQuantity: 0,
      placeId: input.place_id === undefined ? homePlaceId : placeAmong(places, input.place_id, `${path}.place_id`).id,
      batch: input.batch || null,
      expiresOn,
      pooledQuantity: Math.max(0, onHand),
      rateBefore: rate,
    };
  });
  const arriving = ({ ingredientId }: DeliveryLine): number =>
    sumBy(lines, (one) => (one.ingredientId === ingredientId ? one.quantity : 0));
  return { lines: lines.map((line) => ({ ...line, pooledQuantity: line.pooledQuantity + arriving(line) })), rises };
}

/** Puts it in stock, on the supplier's account and in the price history. The caller moves the order. */
export async function bookDelivery(
  outlet: OutletTx,
  arrival: Arrival,
  draft: Pick<DeliveryDraft, 'lines' | 'reference' | 'note'>,
  actor: Actor,
): Promise<Received> {
  const { supplier, order, date, at } = arrival;
  const [{ lines, rises }, number, shelfOf] = await Promise.all([
    readLines(outlet, arrival, draft.lines),
    nextNumber(outlet, 'supplier_deliveries'),
    shelvesAt(outlet),
  ]);
  const [id, supplier_id, reference] = [newId(), supplier?.id ?? null, numberText('delivery', number)];
  const delivery: Delivery = {
    outlet_id: outlet.id,
    id,
    number,
    supplier_id,
    order_id: order?.id ?? null,
    bill_id: null,
    reference: draft.reference ?? '',
    lines,
    cost_minor: sumBy(lines, (line) => line.costMinor),
    business_date: date,
    note: draft.note ?? '',
    arrived_at: at,
    created_at: instantOf(actor.nowMs),
    staff_id: actor.staffId,
    reversed_at: null,
    replaced_by: null,
  };
  const seller = supplier?.name ?? MARKET;
  const common = {
    kind: 'purchase',
    at,
    businessDate: date,
    staffId: actor.staffId,
    source: { kind: 'delivery', id },
    reason: `${reference}, ${seller}`,
  } as const;
  const movements = lines.map((line) => ({
    ...common,
    ...shelfOf(line),
    quantity: line.quantity,
    costMinor: line.costMinor,
  }));
  await postMovements(outlet, movements, actor.nowMs);
  const prices = lines.map((line) => ({ ...line, date, boughtAt: at }));
  await Promise.all([
    outlet.scope.insert('supplier_deliveries', [{ ...delivery, lines: JSON.stringify(lines) }]).execute(),
    addEntry(
      outlet,
      {
        supplier_id,
        kind: 'delivery',
        record_id: id,
        reference,
        amount_minor: delivery.cost_minor,
        business_date: date,
        note: delivery.reference,
      },
      actor,
    ),
    recordPrices(outlet, { supplierId: supplier_id, source: 'delivery', sourceId: id }, prices),
  ]);
  tellOfRises(outlet, rises, { seller, link: `/purchasing/deliveries/${id}` }, actor.nowMs);
  return { delivery, rises };
}

export function requireOrdersSupplier(order: PurchaseOrder | null, supplierId: string | null | undefined): void {
  if (order && supplierId !== undefined && supplierId !== order.supplier_id) {
    throw badInput('supplier_id', `${numberText('order', order.number)} is for another supplier`);
  }
}

/** More than was ordered, or something that was not, is taken as it comes. */
export async function receiveDelivery(outlet: OutletTx, draft: DeliveryDraft, actor: Actor): Promise<Received> {
  const { scope } = outlet;
  const order = draft.order_id === undefined ? null : await findOrder(scope, outlet.id, draft.order_id, 'order_id');
  if (order) requireUnchanged(order, draft.order_revision, 'order_revision');
  requireOrdersSupplier(order, draft.supplier_id);
  const supplier = await (order
    ? findSupplier(scope, order.supplier_id)
    : draft.supplier_id
      ? activeSupplier(scope, draft.supplier_id)
      : null);
  const received = await bookDelivery(
    outlet,
    { supplier, order, ...arrivalTime(outlet, draft.date, actor) },
    draft,
    actor,
  );
  if (order)
    await moveOrder(outlet, order, 'receive', { lines: withReceived(order.lines, received.delivery.lines, 1) });
  return received;
}
