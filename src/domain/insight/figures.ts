/** Each is a whole number, and each adds up across dates, outlets and channels. */
export interface Figures {
  /** Bills. By payment method it counts payments, and by dish it is 0. */
  orders: number;
  /** Thousandths of a unit. */
  quantity: number;
  subtotalMinor: number;
  discountMinor: number;
  /** The tax that is inside `totalMinor`. */
  taxMinor: number;
  /** Before refunds. By dish it is at menu prices after discounts, and by payment method it is what was paid. */
  totalMinor: number;
  /** On the day they were made. A credit note names no dish, so by dish it is 0. */
  refundsMinor: number;
  refundTaxMinor: number;
  /** By payment method only. */
  tipsMinor: number;
  turns: number;
  covers: number;
  minutes: number;
}

export function noFigures(): Figures {
  return {
    orders: 0,
    quantity: 0,
    subtotalMinor: 0,
    discountMinor: 0,
    taxMinor: 0,
    totalMinor: 0,
    refundsMinor: 0,
    refundTaxMinor: 0,
    tipsMinor: 0,
    turns: 0,
    covers: 0,
    minutes: 0,
  };
}

export const FIGURE_NAMES = Object.keys(noFigures()) as (keyof Figures)[];

/** In place and spelled out, since an import calls it some millions of times. */
export function addFigures(into: Figures, added: Figures): Figures {
  into.orders += added.orders;
  into.quantity += added.quantity;
  into.subtotalMinor += added.subtotalMinor;
  into.discountMinor += added.discountMinor;
  into.taxMinor += added.taxMinor;
  into.totalMinor += added.totalMinor;
  into.refundsMinor += added.refundsMinor;
  into.refundTaxMinor += added.refundTaxMinor;
  into.tipsMinor += added.tipsMinor;
  into.turns += added.turns;
  into.covers += added.covers;
  into.minutes += added.minutes;
  return into;
}

export function sumFigures(all: readonly Figures[]): Figures {
  return all.reduce(addFigures, noFigures());
}

export function isNothing(figures: Figures): boolean {
  return FIGURE_NAMES.every((name) => figures[name] === 0);
}
