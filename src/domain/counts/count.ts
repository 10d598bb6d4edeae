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

/** Where a count should look for an ingredient: where it is kept, and wherever else the books have some. */
export function placesToCount({ placeId, category }: Coverage, ingredient: Ingredient, balance: Balance): string[] {
  if (category !== null && ingredient.category !== category) return [];
  const places = new Set([...(ingredient.archived ? [] : [balance.homePlaceId]), ...Object.keys(balance.places)]);
  return [...places].filter((id) => placeId === null || id === placeId);
}

export function lineKey(ingredientId: string, placeId: string): string {
  return `${ingredientId} ${placeId}`;
}
