import type { z } from 'zod';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { rateOf } from '../../../domain/stock/cost.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import type { NewMovement, Source } from '../../../domain/stock/movement.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { scaleQuantity } from '../../../domain/stock/units.ts';
import type { enterOpeningStock, moveStock, revalueStockItem } from '../../../protocol/routes/stock.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { Request } from '../../workflows/counter.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf } from './balances.ts';
import { findIngredient, findIngredients, ingredientAmong, quantityOf } from './ingredients.ts';
import { postMovements } from './ledger.ts';
import { NOT_A_SALE } from './movements.ts';
import { placeAmong, placesOf } from './places.ts';

type Opening = z.output<typeof enterOpeningStock.body>;

function happening(
  { caller, nowMs }: Request,
  outlet: OutletTx,
  source: Source,
): Pick<NewMovement, 'at' | 'businessDate' | 'staffId' | 'source'> {
  const { at, businessDate } = stampAt(nowMs, outlet.settings);
  return { at, businessDate, staffId: caller.staffId, source };
}

/** With no quantity, a cost is still kept, so that dishes can be costed before the first delivery. */
export async function postOpening(
  request: Request,
  outlet: OutletTx,
  ingredient: Ingredient,
  quantity: number,
  { unit, unit_cost, expires_on, batch_code, place_id }: Omit<Opening, 'quantity'>,
): Promise<void> {
  if (batch_code && !expires_on) throw badInput('expires_on', 'A batch needs an expiry date');
  const size = quantityOf(ingredient, 1, unit, 'unit');
  const common = {
    ...happening(request, outlet, { kind: 'ingredient', id: ingredient.id }),
    ingredientId: ingredient.id,
    quantity,
  };
  const movements: NewMovement[] = [];
  if (quantity > 0) {
    const costMinor = unit_cost === undefined ? null : scaleQuantity(unit_cost, quantity, size);
    const batch = expires_on ? { code: batch_code ?? '', expiresOn: expires_on } : null;
    movements.push({ ...common, kind: 'opening', placeId: place_id, costMinor, batch });
  } else if (unit_cost !== undefined) {
    movements.push({
      ...common,
      kind: 'revaluation',
      reason: 'First cost',
      revalue: { rate: rateOf(unit_cost, size) },
    });
  }
  await postMovements(outlet, movements, request.nowMs);
}

function withItem(
  request: Request,
  id: string,
  work: (outlet: OutletTx, ingredient: Ingredient) => Promise<unknown>,
): Promise<Ingredient> {
  return withOutlet(request.scope, request.caller.outletId, async (outlet) => {
    const ingredient = await findIngredient(request.scope, id);
    if (ingredient.archived)
      throw clash('id', 'ingredient_archived', `${ingredient.name} is archived. Restore it first`);
    await work(outlet, ingredient);
    return ingredient;
  });
}

export function enterOpening(request: Request, id: string, opening: Opening): Promise<Ingredient> {
  return withItem(request, id, async (outlet, ingredient) => {
    const quantity = quantityOf(ingredient, opening.quantity, opening.unit, 'quantity');
    const earlier = await request.scope
      .select('stock_movements')
      .select('sequence')
      .where('outlet_id', '=', outlet.id)
      .where('ingredient_id', '=', id)
      .where(NOT_A_SALE)
      .where('kind', 'in', ['opening', 'count'])
      .limit(1)
      .executeTakeFirst();
    if (earlier) {
      throw clash(
        'quantity',
        'already_opened',
        `${ingredient.name} has been entered or counted here already. Count it to correct it`,
      );
    }
    await postOpening(request, outlet, ingredient, quantity, opening);
  });
}

export function revalue(
  request: Request,
  id: string,
  body: z.output<typeof revalueStockItem.body>,
): Promise<Ingredient> {
  return withItem(request, id, (outlet, ingredient) => {
    const rate = rateOf(body.unit_cost, quantityOf(ingredient, 1, body.unit, 'unit'));
    const common = { ...happening(request, outlet, { kind: 'ingredient', id }), ingredientId: id, reason: body.reason };
    return postMovements(outlet, [{ ...common, kind: 'revaluation', quantity: 0, revalue: { rate } }], request.nowMs);
  });
}

export function move(
  request: Request,
  body: z.output<typeof moveStock.body>,
): Promise<{ id: string; moved: Ingredient[] }> {
  const { scope, caller, nowMs } = request;
  const ids = body.lines.map(({ item_id }) => item_id);
  return withOutlet(scope, caller.outletId, async (outlet) => {
    const [ingredients, places, balances] = await Promise.all([
      findIngredients(scope, ids),
      placesOf(scope, outlet.id),
      balancesOf(scope, outlet.id, ids),
    ]);
    const from = placeAmong(places, body.from_place_id, 'from_place_id');
    const to = placeAmong(places, body.to_place_id, 'to_place_id');
    if (from === to) throw badInput('to_place_id', 'Choose a different place to move it to');
    const id = newId();
    const common = { ...happening(request, outlet, { kind: 'move', id }), kind: 'moved' } as const;
    const left = new Map(ids.map((each) => [each, balances.of(each).places[from.id] ?? 0]));
    const movements = body.lines.flatMap((line, index): NewMovement[] => {
      const ingredient = ingredientAmong(ingredients, line.item_id, `lines.${index}.item_id`);
      const field = `lines.${index}.quantity`;
      const quantity = quantityOf(ingredient, line.quantity, line.unit, field);
      const held = left.get(ingredient.id) ?? 0;
      if (quantity > held) {
        const has = held > 0 ? `only ${formatQuantity(ingredient, held)} of` : 'no';
        throw clash(field, 'not_enough_stock', `${from.name} has ${has} ${ingredient.name}`);
      }
      left.set(ingredient.id, held - quantity);
      const ingredientId = ingredient.id;
      return [
        { ...common, ingredientId, placeId: from.id, quantity: -quantity, reason: `To ${to.name}` },
        { ...common, ingredientId, placeId: to.id, quantity, reason: `From ${from.name}` },
      ];
    });
    await postMovements(outlet, movements, nowMs);
    return { id, moved: [...ingredients.values()] };
  });
}
