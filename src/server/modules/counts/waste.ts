import { REASON_LABELS, WASTE_LIMITS } from '../../../domain/counts/waste.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { takenFor } from '../../../domain/recipes/batches.ts';
import type { Needs } from '../../../domain/recipes/recipe.ts';
import { isSameBatch } from '../../../domain/stock/batches.ts';
import { type Costed, costOf } from '../../../domain/stock/cost.ts';
import type { Movement, NewMovement } from '../../../domain/stock/movement.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { opposite } from '../../../domain/stock/units.ts';
import type { WasteBody } from '../../../protocol/routes/waste.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { loadItems } from '../menu/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { kitchenOf } from '../recipes/book.ts';
import { needsOf } from '../recipes/costs.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredient, findIngredients, quantityOf } from '../stock/ingredients.ts';
import { postMovements } from '../stock/ledger.ts';
import { movementsFrom } from '../stock/movements.ts';
import { placesOf } from '../stock/places.ts';
import type { Act } from './store.ts';

export type WasteEntry = Rows['waste_entries'];

export interface Waste {
  entry: WasteEntry;
  movements: Movement[];
}

interface Wasted {
  name: string;
  lines: Pick<NewMovement, 'ingredientId' | 'quantity' | 'placeId' | 'batch'>[];
}

function refuseGiven(body: WasteBody, fields: readonly (keyof WasteBody)[], what: string): void {
  const stray = fields.find((field) => body[field] !== undefined);
  if (stray) throw badInput(stray, `Waste of ${what} takes no ${stray}`);
}

function linesTaking(needs: Needs): Wasted['lines'] {
  return [...needs].flatMap(([ingredientId, needed]) => (needed > 0 ? { ingredientId, quantity: -needed } : []));
}

async function ofIngredient(outlet: OutletTx, id: string, body: WasteBody): Promise<Wasted> {
  const { scope, id: outletId } = outlet;
  refuseGiven(body, ['menu_item_id', 'portion_id'], 'an ingredient');
  const ingredient = await findIngredient(scope, id, 'item_id');
  const { name } = ingredient;
  if (ingredient.archived) throw clash('item_id', 'ingredient_archived', `${name} is archived`);
  const quantity = quantityOf(ingredient, body.quantity, body.unit, 'quantity');
  const batch = body.batch && { code: body.batch.code, expiresOn: body.batch.expires_on };
  if (batch) {
    const held = (await balancesOf(scope, outletId, [id])).of(id).batches.find((other) => isSameBatch(other, batch));
    if (!held) throw notFound(`That batch of ${name}`, 'batch');
    if (quantity > held.quantity) {
      throw clash('quantity', 'more_than_batch', `That batch has only ${formatQuantity(ingredient, held.quantity)}`);
    }
  }
  const batches = (await kitchenOf(outlet))?.batches;
  // A dated batch of it is left from when it was stocked.
  if (!batch && batches?.get(id)?.madeAsSold) {
    const lines = linesTaking(takenFor(batches, new Map([[id, quantity]])));
    return { name, lines };
  }
  return { name, lines: [{ ingredientId: id, quantity: -quantity, placeId: body.place_id, batch }] };
}

async function ofDish({ scope }: OutletTx, id: string, body: WasteBody): Promise<Wasted> {
  refuseGiven(body, ['unit', 'place_id', 'batch'], 'a dish');
  const { quantity, portion_id: portionId } = body;
  if (!Number.isInteger(quantity) || quantity > WASTE_LIMITS.dishes) {
    throw badInput('quantity', `Enter a whole number of dishes, up to ${WASTE_LIMITS.dishes}`);
  }
  const [item] = await loadItems(scope, [id]);
  if (!item) throw notFound('That dish', 'menu_item_id');
  const portion = portionId === undefined ? item.portions[0] : item.portions.find((one) => one.id === portionId);
  if (!portion) throw notFound('That portion', 'portion_id');
  const name = portion.name ? `${item.name} (${portion.name})` : item.name;
  const { direct, lacking } = await needsOf(scope, [{ itemId: id, portion: portion.id, quantity }]);
  if (direct.size === 0 || lacking.length > 0) {
    const what = item.combo.length > 0 ? `A dish in ${name}` : name;
    throw clash('menu_item_id', 'no_recipe', `${what} has no recipe. Write one, or enter its ingredients as waste`);
  }
  return { name: `${quantity} × ${name}`, lines: linesTaking(direct) };
}

/** Stock may go below zero, as with a sale: what is in the bin is gone whatever the books say. */
export async function recordWaste(outlet: OutletTx, body: WasteBody, { staffId, nowMs }: Act): Promise<Waste> {
  const { item_id, menu_item_id, reason, note = '' } = body;
  if (reason === 'other' && note === '') throw badInput('note', 'Say what happened');
  let wasted: Wasted;
  if (item_id !== undefined) wasted = await ofIngredient(outlet, item_id, body);
  else if (menu_item_id !== undefined) wasted = await ofDish(outlet, menu_item_id, body);
  else throw badInput('item_id', 'Choose an ingredient or a dish');

  if (wasted.lines.length === 0) throw badInput('quantity', `That is too little of ${wasted.name} to record`);

  const id = newId();
  const entry = { id, outlet_id: outlet.id, name: wasted.name, reason, note, undone_at: null, undone_by: null };
  const { at, businessDate } = stampAt(nowMs, outlet.settings);
  const why = [REASON_LABELS[reason], menu_item_id && wasted.name, note].filter(Boolean).join(', ');
  const common = { kind: 'waste', at, businessDate, staffId, source: { kind: 'waste', id }, reason: why } as const;
  await outlet.scope.insert('waste_entries', [entry]).execute();
  const movements = wasted.lines.map((line) => ({ ...line, ...common }));
  return { entry, movements: await postMovements(outlet, movements, nowMs) };
}

/**
 * It goes back at what it left with if the average has moved since. Otherwise it goes back at the average, which a
 * pinch rounded to the paisa, or stock that had no cost, would only spoil.
 */
function costToRestore(held: Costed, quantity: number, valueMinor: number): number | null {
  const hasMoved = Math.abs(costOf(quantity, held.rate) - valueMinor) > 1;
  return hasMoved && valueMinor !== 0 && held.quantity > 0 ? -valueMinor : null;
}

/** The food never left the shelf, so the reversal bears the waste's own moment, and a count taken since already has it. */
export async function reverseWaste(outlet: OutletTx, id: string, { staffId, nowMs }: Act): Promise<Waste> {
  const { scope } = outlet;
  const [entry, movements, places] = await Promise.all([
    scope
      .select('waste_entries')
      .selectAll()
      .where('outlet_id', '=', outlet.id)
      .where('id', '=', id)
      .executeTakeFirst(),
    movementsFrom(scope, outlet.id, [id]),
    placesOf(scope, outlet.id),
  ]);
  if (!entry) throw notFound('That waste entry');
  if (entry.undone_at !== null) throw clash('id', 'already_undone', 'This has already been undone');
  const ids = movements.map(({ ingredientId }) => ingredientId);
  const [ingredients, balances] = await Promise.all([findIngredients(scope, ids), balancesOf(scope, outlet.id, ids)]);
  const archived = [...ingredients.values()].find((ingredient) => ingredient.archived);
  if (archived) throw clash('id', 'ingredient_archived', `${archived.name} is archived. Restore it first`);

  const reversals = movements.map(
    ({ ingredientId, placeId, quantity, valueMinor, batches, at, businessDate, source }): NewMovement => ({
      ...{ ingredientId, at, businessDate, source, staffId },
      kind: 'waste',
      reason: 'Entered by mistake',
      placeId: places.some((place) => place.id === placeId && !place.archived) ? placeId : null,
      quantity: opposite(quantity),
      costMinor: costToRestore(balances.of(ingredientId), quantity, valueMinor),
      batches: batches.map((batch) => ({ ...batch, quantity: opposite(batch.quantity) })),
    }),
  );
  const undone = { undone_at: instantOf(nowMs), undone_by: staffId };
  await scope.update('waste_entries').set(undone).where('id', '=', id).execute();
  const posted = await postMovements(outlet, reversals, nowMs);
  return { entry: { ...entry, ...undone }, movements: [...movements, ...posted] };
}
