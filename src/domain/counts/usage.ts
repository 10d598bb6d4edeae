import type { MovementKind } from '../stock/movement.ts';

export interface Figure {
  quantity: number;
  valueMinor: number;
}

export interface KindSum extends Figure {
  kind: MovementKind;
}

export const FLOWS = ['in', 'out', 'expected', 'staff_meals', 'waste', 'missing', 'revalued'] as const;
export type Flow = (typeof FLOWS)[number];

const FLOW_OF: Record<MovementKind, Flow | null> = {
  opening: 'in',
  purchase: 'in',
  made: 'in',
  transfer_in: 'in',
  return: 'out',
  transfer_out: 'out',
  sale: 'expected',
  sale_reversed: 'expected',
  used_in_making: 'expected',
  use_repriced: 'expected',
  staff_meal: 'staff_meals',
  waste: 'waste',
  count: 'missing',
  revaluation: 'revalued',
  moved: null,
};

export type Usage = Record<Flow | 'opening' | 'closing' | 'actual', Figure>;

function added(figures: readonly Figure[], sign: 1 | -1 = 1): Figure {
  return figures.reduce(
    (total, { quantity, valueMinor }) => ({
      quantity: total.quantity + sign * quantity,
      valueMinor: total.valueMinor + sign * valueMinor,
    }),
    { quantity: 0, valueMinor: 0 },
  );
}

/** One ingredient's period. What left the shelf is above zero, so a count that found more is missing below zero. */
export function usageOf(opening: Figure, sums: readonly KindSum[]): Usage {
  const flow = (name: Flow, sign: 1 | -1): Figure =>
    added(
      sums.filter(({ kind }) => FLOW_OF[kind] === name),
      sign,
    );
  const used = {
    expected: flow('expected', -1),
    staff_meals: flow('staff_meals', -1),
    waste: flow('waste', -1),
    missing: flow('missing', -1),
  };
  return {
    opening,
    in: flow('in', 1),
    out: flow('out', -1),
    revalued: flow('revalued', 1),
    ...used,
    actual: added(Object.values(used)),
    closing: added([opening, ...sums]),
  };
}

export interface CostOfSales {
  /** What the recipes of the dishes sold came to. */
  usedMinor: number;
  staffMealsMinor: number;
  wastedMinor: number;
  /** Below zero when counts found more than the books had. */
  missingMinor: number;
  totalMinor: number;
}

/** What went into a gravy is set against the gravy made, so that it is a cost only once, when the gravy is sold. */
export function costOfSums(sums: readonly KindSum[]): CostOfSales {
  const gone = (isIn: (kind: MovementKind) => boolean): number =>
    sums.reduce((total, { kind, valueMinor }) => (isIn(kind) ? total - valueMinor : total), 0);
  const usedMinor = gone((kind) => FLOW_OF[kind] === 'expected' || kind === 'made');
  const staffMealsMinor = gone((kind) => FLOW_OF[kind] === 'staff_meals');
  const wastedMinor = gone((kind) => FLOW_OF[kind] === 'waste');
  const missingMinor = gone((kind) => FLOW_OF[kind] === 'missing');
  const totalMinor = usedMinor + staffMealsMinor + wastedMinor + missingMinor;
  return { usedMinor, staffMealsMinor, wastedMinor, missingMinor, totalMinor };
}

/** A percentage to one decimal, or null when there were no sales to set it against. */
export function shareOfSales(costMinor: number, salesMinor: number): number | null {
  return salesMinor > 0 ? Math.round((costMinor * 1000) / salesMinor) / 10 || 0 : null;
}
