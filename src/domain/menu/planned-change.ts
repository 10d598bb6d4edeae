import { scale, WHOLE_PPM } from '../money/arithmetic.ts';
import { withPortion } from '../order/tickets.ts';
import type { Menu } from './menu.ts';
import { groupAt, itemAt, type Override, type Overrides, type OwnPrice } from './overrides.ts';

export const CHANGE_LIMITS = {
  lines: 50_000,
  waiting: 2_000,
  daysAhead: 366,
  edits: 2_000,
  outlets: 100,
  percent: 1_000,
} as const;

export const ROUNDINGS = ['nearest', 'up', 'down'] as const;

export interface Percentage {
  /** Below zero for a cut. */
  changePpm: number;
  stepMinor: number;
  rounding: (typeof ROUNDINGS)[number];
}

/** `subjectId` is the item or option group, and `id` its portion or option. Names and old prices are for the history. */
export type ChangeLine = { subjectId: string; name: string } & (
  | { kind: 'price'; id: string; from: OwnPrice; to: OwnPrice }
  | { kind: 'menu'; onMenu: boolean }
);

/** A portion or an option. */
export interface Priced {
  subjectId: string;
  id: string;
  name: string;
  /** Null for an option. */
  categoryId: string | null;
  price: OwnPrice;
}

/** Rounded once. What is free stays free, and what costs something never becomes free. */
export function byPercentage(priceMinor: number, { changePpm, stepMinor, rounding }: Percentage): number {
  if (priceMinor === 0) return 0;
  const step = Math.max(1, stepMinor);
  const [exact, unit] = [BigInt(priceMinor) * BigInt(WHOLE_PPM + changePpm), BigInt(WHOLE_PPM) * BigInt(step)];
  const steps = {
    nearest: scale(priceMinor, WHOLE_PPM + changePpm, WHOLE_PPM * step),
    up: Number((exact + unit - 1n) / unit),
    down: Number(exact / unit),
  }[rounding];
  return Math.max(1, steps) * step;
}

export function pricesByPercentage({ priceMinor, typePricesMinor }: OwnPrice, percentage: Percentage): OwnPrice {
  const byType = Object.entries(typePricesMinor).map(([type, minor]) => [type, byPercentage(minor, percentage)]);
  return { priceMinor: byPercentage(priceMinor, percentage), typePricesMinor: Object.fromEntries(byType) };
}

export function pricedIn({ items, optionGroups }: Menu): Priced[] {
  return [
    ...items.flatMap(({ id: subjectId, name, categoryId, portions }) =>
      portions.map(({ id, name: portion, priceMinor, typePricesMinor }) => ({
        ...{ subjectId, id, categoryId, name: withPortion(name, portion) },
        price: { priceMinor, typePricesMinor },
      })),
    ),
    ...optionGroups.flatMap(({ id: subjectId, name, options }) =>
      options.map(({ id, name: option, priceMinor }) => ({
        ...{ subjectId, id, categoryId: null, name: `${name}: ${option}` },
        price: { priceMinor, typePricesMinor: {} },
      })),
    ),
  ];
}

/** The overrides that the lines touch, as the lines leave them. */
export function overridesAfter(before: Overrides, lines: readonly ChangeLine[]): Map<string, Override> {
  const after = new Map<string, Override>();
  for (const line of lines) {
    const own = after.get(line.subjectId) ?? before.get(line.subjectId);
    const change = line.kind === 'menu' ? { onMenu: line.onMenu } : { prices: { ...own?.prices, [line.id]: line.to } };
    after.set(line.subjectId, { ...own, ...change });
  }
  return after;
}

/** Items and groups that the lines do not touch are the same objects as before. */
export function masterAfter(master: Menu, lines: readonly ChangeLine[]): Menu {
  const changes = overridesAfter(new Map(), lines);
  return {
    ...master,
    items: master.items.map((item) => itemAt(item, changes.get(item.id))),
    optionGroups: master.optionGroups.map((group) => groupAt(group, changes.get(group.id))),
  };
}

/** Leaves out the lines whose item, portion or option has left the menu since they were planned. */
export function linesThatFit(master: Menu, lines: readonly ChangeLine[]): ChangeLine[] {
  const ids = new Set(pricedIn(master).flatMap(({ subjectId, id }) => [subjectId, id]));
  return lines.filter((line) => ids.has(line.kind === 'price' ? line.id : line.subjectId));
}
