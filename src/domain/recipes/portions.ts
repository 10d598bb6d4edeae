import type { MenuItem } from '../menu/menu.ts';
import { WHOLE_PPM } from '../money/arithmetic.ts';
import { type ItemRecipe, type PortionRecipe, RECIPE_LIMITS } from './recipe.ts';

/** Brings a recipe's names into line with the menu, and remembers the old ones. */
export function followingMenu({ weighed: _, ...recipe }: ItemRecipe, item: MenuItem): ItemRecipe {
  const current = item.portions.map(({ id, name }): PortionRecipe => {
    const known = recipe.portions.find((portion) => portion.id === id);
    if (!known) return { id, name, formerNames: [] };
    const { gone: _gone, ...kept } = known;
    const formerNames = [...new Set([known.name, ...known.formerNames])].filter((former) => former !== name);
    return { ...kept, name, formerNames: formerNames.slice(0, RECIPE_LIMITS.formerNames) };
  });
  const gone = recipe.portions
    .filter(({ id }) => !current.some((portion) => portion.id === id))
    .slice(0, RECIPE_LIMITS.formerPortions)
    .map((portion): PortionRecipe => ({ ...portion, gone: true }));
  return {
    ...recipe,
    ...(item.pricedBy === 'weight' && { weighed: true }),
    name: item.name,
    portions: [...current, ...gone],
  };
}

/** Today's names come first, so a name that has passed from one portion to another means the later. */
export function portionCalled({ portions }: ItemRecipe, fits: (name: string) => boolean): PortionRecipe | undefined {
  return portions.find(({ name }) => fits(name)) ?? portions.find(({ formerNames }) => formerNames.some(fits));
}

function measureIn(name: string): { amount: number; unit: string } | null {
  const [, amount, unit] = /(\d+(?:\.\d+)?)\s*(ml|g|pcs?|pieces?)\b/i.exec(name) ?? [];
  if (amount && unit) return { amount: Number(amount), unit: unit.toLowerCase().replace(/^p.*/, 'piece') };
  const share = { quarter: 0.25, half: 0.5, full: 1, single: 1, double: 2 }[name.trim().toLowerCase()];
  return typeof share === 'number' ? { amount: share, unit: '' } : null;
}

/** What the names imply, for the editor to offer: "60 ml" is twice "30 ml", and "Half" is half of "Full". */
export function likelyTimesPpm(baseName: string, name: string): number | null {
  const [base, own] = [measureIn(baseName), measureIn(name)];
  if (!base?.amount || !own?.amount || base.unit !== own.unit) return null;
  const timesPpm = Math.round((own.amount / base.amount) * WHOLE_PPM);
  return timesPpm > 0 && timesPpm <= RECIPE_LIMITS.times * WHOLE_PPM ? timesPpm : null;
}
