import { DAY_MS, MINUTE_MS } from '../durations.ts';
import type { Balance } from '../stock/balance.ts';
import type { Ingredient, Measured } from '../stock/ingredient.ts';
import { type Converted, toQuantity } from '../stock/quantity.ts';
import { MAX_QUANTITY } from '../stock/units.ts';

export const COUNT_LIMITS = {
  open: 20,
  lines: 20_000,
  linesInSave: 200,
  amountsInLine: 16,
  lineAgeDays: 7,
} as const;

export const COUNT_STATUSES = ['open', 'approved', 'discarded'] as const;
export type CountStatus = (typeof COUNT_STATUSES)[number];

/** One part of "3 bottles and 7 pegs". */
export interface CountedAmount {
  quantity: number | string;
  unit?: string | undefined;
}

export function totalOf(ingredient: Measured, amounts: readonly CountedAmount[]): Converted {
  let total = 0;
  for (const { quantity, unit } of amounts) {
    const part = toQuantity(ingredient, quantity, unit);
    if (part.fault !== undefined) return part;
    total += part.quantity;
    if (total > MAX_QUANTITY) return { fault: `That much ${ingredient.name} is more than can be kept` };
  }
  return { quantity: total };
}

/**
 * When a line was counted, on the server's clock. A phone's clock may be hours out, so when it says what time it is
 * sending at, only the line's age is believed.
 */
export function momentOf(
  nowMs: number,
  countedAt: string | undefined,
  sentAt: string | undefined,
): { atMs: number; fault?: undefined } | { fault: string } {
  if (countedAt === undefined) return { atMs: nowMs };
  const ageMs = (sentAt === undefined ? nowMs : Date.parse(sentAt)) - Date.parse(countedAt);
  if (sentAt === undefined && ageMs < -MINUTE_MS) return { fault: 'That moment is in the future' };
  if (ageMs > COUNT_LIMITS.lineAgeDays * DAY_MS) {
    return { fault: `This was counted more than ${COUNT_LIMITS.lineAgeDays} days ago. Count it again` };
  }
  return { atMs: nowMs - Math.max(0, ageMs) };
}

export interface Coverage {
  placeId: string | null;
  category: string | null;
}

/**
 * Where a count should look for an ingredient: where it is kept, and wherever else the books have some. Sales come out
 * of the first wherever the cook took them from, so a second place alone cannot tell what was sold from what is missing.
 */
export function placesToCount(
  { placeId, category }: Coverage,
  ingredient: Ingredient,
  balance: Balance,
  isStocked: boolean,
): string[] {
  if (category !== null && ingredient.category !== category) return [];
  const home = isStocked && !ingredient.archived ? [balance.homePlaceId] : [];
  const places = new Set([...home, ...Object.keys(balance.places)]);
  if (placeId === null) return [...places];
  return places.has(placeId) ? [...new Set([placeId, ...home])] : [];
}

/** The places whose opposite difference would show that this one is only stock used from one and booked to another. */
export function placesThatMayExplain(balance: Balance, placeId: string, difference: number): string[] {
  if (placeId !== balance.homePlaceId) return difference < 0 ? [balance.homePlaceId] : [];
  return Object.entries(balance.places).flatMap(([id, held]) =>
    difference > 0 && id !== placeId && held > 0 ? id : [],
  );
}

export function lineKey(ingredientId: string, placeId: string): string {
  return `${ingredientId} ${placeId}`;
}
