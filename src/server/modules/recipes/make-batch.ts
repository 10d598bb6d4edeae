import { sumBy } from '../../../domain/money/arithmetic.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { inputsFor, takenFor } from '../../../domain/recipes/batches.ts';
import type { Needs } from '../../../domain/recipes/recipe.ts';
import type { NewMovement } from '../../../domain/stock/movement.ts';
import { opposite } from '../../../domain/stock/units.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { postMovements } from '../stock/ledger.ts';
import { loadBook } from './book.ts';

/** Quantities are in millionths. */
export interface Making {
  ingredientId: string;
  /** What the cook set out to make, which decides what goes in. Left out, one batch. */
  planned?: number | undefined;
  /** What came out. Left out, what was planned. */
  made?: number | undefined;
  /** What really went in, in place of the recipe's. */
  used?: Needs | undefined;
  expiresOn?: string | undefined;
}

/** What is made takes the whole cost of what went in, so a short yield makes each gram dearer. */
export async function makeBatch(
  outlet: OutletTx,
  making: Making,
  by: { staffId: string; name: string },
  nowMs: number,
): Promise<Rows['made_batches']> {
  const { ingredientId, expiresOn } = making;
  const { batches } = await loadBook(outlet.scope);
  const recipe = batches.get(ingredientId);
  if (!recipe) throw notFound('That sub-recipe');
  if (recipe.madeAsSold) {
    throw clash('id', 'made_as_sold', `${recipe.name} is made as it is sold, so its sales take its ingredients`);
  }
  const { planned = recipe.yields.quantity, made = planned, used = inputsFor(recipe, planned) } = making;
  const { at, businessDate } = stampAt(nowMs, outlet.settings);
  const id = newId();
  const common = { at, businessDate, staffId: by.staffId, source: { kind: 'making', id } } as const;

  const inputs = [...takenFor(batches, used)]
    .filter(([, quantity]) => quantity > 0)
    .map(([inputId, quantity]): NewMovement => {
      return { ...common, kind: 'used_in_making', ingredientId: inputId, quantity: -quantity, reason: recipe.name };
    });
  const costMinor = opposite(sumBy(await postMovements(outlet, inputs, nowMs), ({ valueMinor }) => valueMinor));
  const batch = expiresOn === undefined ? null : { code: '', expiresOn };
  // Inputs that have no cost yet must not teach the ledger that this is free.
  const output = { kind: 'made', ingredientId, quantity: made, costMinor: costMinor || null, batch } as const;
  await postMovements(outlet, [{ ...common, ...output }], nowMs);

  const row = {
    ...{ outlet_id: outlet.id, id, ingredient_id: ingredientId, planned, made, cost_minor: costMinor },
    ...{ business_date: businessDate, created_at: at, staff_name: by.name },
  };
  await outlet.scope.insert('made_batches', [row]).execute();
  return row;
}
