import { HOUR_MS, MINUTE_MS } from '../../domain/durations.ts';
import type { Menu } from '../../domain/menu/menu.ts';
import { addDays, stampAt } from '../../domain/outlet/business-date.ts';
import type { Ingredient } from '../../domain/stock/ingredient.ts';
import { MAIN_PLACE, type NewMovement } from '../../domain/stock/movement.ts';
import { fromAmount, toAmount } from '../../domain/stock/quantity.ts';
import { dimensionOf, SMALL_UNITS, sizeOf } from '../../domain/stock/units.ts';
import type { WasteBody } from '../../protocol/routes/waste.ts';
import { saveLines } from '../modules/counts/lines.ts';
import { approve, openCount } from '../modules/counts/open-close.ts';
import type { Act } from '../modules/counts/store.ts';
import { recordWaste } from '../modules/counts/waste.ts';
import { type OutletTx, withOutlet } from '../modules/outlets/with-outlet.ts';
import { draftOrder } from '../modules/purchasing/drafting.ts';
import { enterBill } from '../modules/purchasing/enter-bill.ts';
import { moveOrder } from '../modules/purchasing/orders.ts';
import { pay } from '../modules/purchasing/payments.ts';
import { receiveDelivery } from '../modules/purchasing/receive.ts';
import { saveSuppliers } from '../modules/purchasing/suppliers.ts';
import { makeBatch } from '../modules/recipes/make-batch.ts';
import { type LineInput, type RecipeChange, saveRecipes } from '../modules/recipes/save-recipes.ts';
import { balancesOf, setLevels } from '../modules/stock/balances.ts';
import { postMovements } from '../modules/stock/ledger.ts';
import { saveIngredients } from '../modules/stock/save-ingredients.ts';
import { instantOf } from '../platform/clock.ts';
import type { Scope } from '../platform/database/scope.ts';
import { newId } from '../platform/ids.ts';
import type { Clerk } from '../workflows/counter.ts';
import { type Good, GRAVY, OPTION_RECIPES, RECIPES, SELLERS, SHELVES, type Takes } from './larder.ts';

/** Every sale from then on moves stock, and a visitor waits for them all. */
const STOCK_DAYS = 14;
/** These go by how many days ago. */
const FRESH_DELIVERIES = [11, 8, 5, 2];
const DRY_DELIVERIES = [8, 2];
/** What each count finds missing, in the ingredient's unit. */
const SHORTAGES: Record<number, Record<string, number>> = {
  9: { Whisky: 0.03, Onions: 0.4, Butter: 0.15 },
  1: { Whisky: 0.21, Rum: 0.09, Beer: 1.5, Chicken: 1.2, Paneer: 0.45, Onions: 0.6, Flour: -0.5 },
};
const WASTE: Record<number, [name: string, quantity: number, reason: WasteBody['reason']]> = {
  10: ['Milk', 1, 'spilled'],
  6: ['Tomatoes', 2.5, 'spoiled'],
  4: ['Paneer Tikka', 1, 'sent_back'],
  3: ['Butter Naan', 4, 'burnt'],
  2: [GRAVY.name, 1.2, 'left_over'],
};

interface Restaurant {
  outletId: string;
  branchId: string;
  clerk: Clerk;
  menu: Menu;
}

interface Larder extends Restaurant {
  named(name: string): Ingredient;
  supplierIds: Map<string, string>;
}

function recipesOf({ menu, named }: Pick<Larder, 'menu' | 'named'>): RecipeChange[] {
  const linesOf = (takes: Takes): LineInput[] =>
    Object.entries(takes).map(([name, quantity]) => {
      const { id, unit } = named(name);
      return { item_id: id, quantity, unit: SMALL_UNITS[dimensionOf(unit)] };
    });
  const dishes = menu.items.flatMap(({ id, shortCode, portions }): RecipeChange[] => {
    const [takes, times] = RECIPES[shortCode ?? ''] ?? [];
    const larger = portions.slice(1).map((portion) => ({ portion_id: portion.id, times }));
    return takes ? [{ kind: 'item', id, ingredients: linesOf(takes), portions: larger }] : [];
  });
  const options = menu.optionGroups
    .flatMap((group) => group.options)
    .map(({ id, name }): RecipeChange => {
      const takes = OPTION_RECIPES[name];
      return takes ? { kind: 'option', id, ingredients: linesOf(takes) } : { kind: 'option', id, not_needed: true };
    });
  const { id } = named(GRAVY.name);
  return [
    { kind: 'batch', id, yield: { quantity: GRAVY.batchKg }, ingredients: linesOf(GRAVY.takes) },
    ...dishes,
    ...options,
  ];
}

interface Shelved {
  ingredient: Ingredient;
  rupees: number;
  par: number;
  held: number;
  homePlaceId: string;
}

async function shelve(outlet: OutletTx, shelved: readonly Shelved[], { staffId, nowMs }: Act): Promise<void> {
  const levels = shelved.map(({ ingredient, par, homePlaceId }) => {
    const quantity = fromAmount(ingredient, par);
    return { ingredientId: ingredient.id, par: quantity, reorderAt: Math.round(quantity * 0.4), homePlaceId };
  });
  await setLevels(outlet, levels);
  const { at, businessDate } = stampAt(nowMs, outlet.settings);
  const opening = shelved
    .filter(({ held }) => held > 0)
    .map(
      ({ ingredient, rupees, held }): NewMovement => ({
        ...{ ingredientId: ingredient.id, at, businessDate, staffId },
        kind: 'opening',
        source: { kind: 'ingredient', id: ingredient.id },
        quantity: fromAmount(ingredient, held),
        costMinor: Math.round(rupees * held * 100),
      }),
    );
  await postMovements(outlet, opening, nowMs);
}

async function fillLarder(scope: Scope, restaurant: Restaurant, atMs: number): Promise<Larder> {
  const goods = SHELVES.flatMap((shelf) => shelf.goods.map((good) => ({ ...shelf, good })));
  const ingredients = await saveIngredients(scope, [
    ...goods.map(({ category, good: [name, unit, , , packs = {}] }) => ({
      ...{ name, unit, category, shownIn: packs.peg ? 'peg' : null },
      packs: Object.entries(packs).map(([pack, holds]) => ({ name: pack, quantity: Math.round(holds * sizeOf(unit)) })),
    })),
    { name: GRAVY.name, unit: 'kg', category: 'Made here' },
  ]);
  const named = (name: string): Ingredient => ingredients.find((one) => one.name === name) as Ingredient;
  const drafts = Object.values(SELLERS).map((name) => ({ name, terms_days: 7, address: 'Sample Market, Demo Nagar' }));
  const suppliers = await saveSuppliers(scope, drafts, atMs);

  const act = { staffId: restaurant.clerk.staffId, nowMs: atMs };
  const gravy = { place: 'Cold room', good: [GRAVY.name, 'kg', GRAVY.rupees, GRAVY.parKg] as Good };
  await withOutlet(scope, restaurant.outletId, async (outlet) => {
    const places = ['Cold room', 'Bar'].map((name) => ({ outlet_id: outlet.id, id: newId(), name, archived: 0 }));
    await scope.insert('stock_places', places).execute();
    const shelved = [...goods, gravy].map(({ place, good: [name, , rupees, par] }) => {
      const homePlaceId = places.find((one) => one.name === place)?.id ?? MAIN_PLACE;
      return { ingredient: named(name), rupees, par, held: name === GRAVY.name ? 0 : par, homePlaceId };
    });
    await shelve(outlet, shelved, act);
  });
  // The branch sells no liquor, and lives for the fortnight on what it opens with.
  const atBranch = [...goods, gravy]
    .filter(({ place }) => place !== 'Bar')
    .map(({ good: [name, , rupees, par] }) => {
      return { ingredient: named(name), rupees, par, held: par * 0.9, homePlaceId: MAIN_PLACE };
    });
  await withOutlet(scope, restaurant.branchId, (outlet) => shelve(outlet, atBranch, act));
  await saveRecipes(scope, recipesOf({ ...restaurant, named }), atMs);
  return { ...restaurant, named, supplierIds: new Map(suppliers.map(({ id, name }) => [name, id])) };
}

async function makeGravy(outlet: OutletTx, { named, clerk }: Larder, nowMs: number): Promise<void> {
  const { id } = named(GRAVY.name);
  const { par, quantity } = (await balancesOf(outlet.scope, outlet.id, [id])).of(id);
  const planned = Math.ceil(((par ?? 0) - quantity) / sizeOf('kg')) * sizeOf('kg');
  if (planned > 0) await makeBatch(outlet, { ingredientId: id, planned }, clerk, nowMs);
}

/** Each supplier brings what is under par. The first round is billed, and the dairy has been paid for it. */
async function takeDeliveries(outlet: OutletTx, larder: Larder, daysAgo: number, act: Act): Promise<void> {
  const balances = await balancesOf(outlet.scope, outlet.id);
  const { businessDate } = stampAt(act.nowMs, outlet.settings);
  for (const { seller, goods } of SHELVES) {
    if ((seller === 'dry' || seller === 'bar') && !DRY_DELIVERIES.includes(daysAgo)) continue;
    const lines = goods.flatMap(([name, , rupees, par, packs = {}]) => {
      const ingredient = larder.named(name);
      const [unit, holds] = Object.entries(packs)[0] ?? [ingredient.unit, 1];
      const quantity = Math.round((par - toAmount(ingredient, balances.of(ingredient.id).quantity)) / holds);
      const dearer = name === 'Tomatoes' && daysAgo <= 2 ? 1.25 : 1;
      // More than will be used, so that some of it is about to expire.
      const dated = name === 'Cream' &&
        daysAgo <= 2 && { quantity: 8, batch: 'C-12', expires_on: addDays(businessDate, 3) };
      const price = Math.round(rupees * holds * dearer * 100);
      return quantity > 0 ? { item_id: ingredient.id, quantity, unit, price, ...dated } : [];
    });
    if (lines.length === 0) continue;
    const supplier_id = larder.supplierIds.get(SELLERS[seller]) as string;
    const { delivery } = await receiveDelivery(outlet, { supplier_id, lines }, act);
    if (daysAgo !== FRESH_DELIVERIES[0]) continue;
    await enterBill(outlet, { supplier_id, number: `DEMO-${delivery.number}`, delivery_ids: [delivery.id] }, act);
    if (seller === 'dairy') await pay(outlet, supplier_id, { amount: delivery.cost_minor, method: 'upi' }, act);
  }
}

async function countShelves(
  outlet: OutletTx,
  { named }: Larder,
  missing: Record<string, number>,
  act: Act,
): Promise<void> {
  const balances = await balancesOf(outlet.scope, outlet.id);
  const { id } = await openCount(outlet, { placeId: null, category: null, blind: true }, act);
  const lines = [...SHELVES.flatMap(({ goods }) => goods.map(([name]) => name)), GRAVY.name].map((name) => {
    const ingredient = named(name);
    const found = balances.of(ingredient.id).quantity - fromAmount(ingredient, missing[name] ?? 0);
    return { item_id: ingredient.id, amounts: [{ quantity: toAmount(ingredient, Math.max(0, found)) }] };
  });
  await saveLines(outlet, id, { lines }, { ...act, nowMs: act.nowMs + 20 * MINUTE_MS });
  await approve(outlet, id, { ...act, nowMs: act.nowMs + 30 * MINUTE_MS });
}

async function orderPaneer(outlet: OutletTx, { named, supplierIds }: Larder, act: Act): Promise<void> {
  const lines = Object.entries({ Paneer: 10, Curd: 8 }).map(([name, quantity]) => ({
    item_id: named(name).id,
    quantity,
  }));
  const expected_on = addDays(stampAt(act.nowMs, outlet.settings).businessDate, 1);
  const order = await draftOrder(
    outlet,
    { supplier_id: supplierIds.get(SELLERS.dairy) as string, expected_on, lines },
    act,
  );
  await moveOrder(outlet, order, 'send', { sent_at: instantOf(act.nowMs) });
}

/** The storekeeper's morning, before the first guest. Call what this returns ahead of each day's trade, oldest first. */
export function keepStock(
  restaurant: Restaurant,
): (scope: Scope, daysAgo: number, midnightMs: number) => Promise<void> {
  let filled: Larder | undefined;
  return async (scope, daysAgo, midnightMs) => {
    // Today's morning may not have come yet.
    if (daysAgo > STOCK_DAYS || daysAgo === 0) return;
    const act = { staffId: restaurant.clerk.staffId, nowMs: midnightMs + 7 * HOUR_MS };
    filled ??= await fillLarder(scope, restaurant, act.nowMs);
    const larder = filled;
    await withOutlet(scope, restaurant.outletId, async (outlet) => {
      const [waste, shortages] = [WASTE[daysAgo], SHORTAGES[daysAgo]];
      if (waste) {
        const [name, quantity, reason] = waste;
        const dish = larder.menu.items.find((item) => item.name === name);
        const what = dish ? { menu_item_id: dish.id } : { item_id: larder.named(name).id };
        await recordWaste(outlet, { ...what, quantity, reason }, act);
      }
      if (daysAgo === STOCK_DAYS || FRESH_DELIVERIES.includes(daysAgo)) {
        if (daysAgo < STOCK_DAYS) await takeDeliveries(outlet, larder, daysAgo, act);
        await makeGravy(outlet, larder, act.nowMs + 30 * MINUTE_MS);
      }
      if (shortages) await countShelves(outlet, larder, shortages, act);
      if (daysAgo === 1) await orderPaneer(outlet, larder, act);
    });
  };
}
