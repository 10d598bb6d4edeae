/** A quantity is a whole number of millionths of a gram, a millilitre or a piece. */
export const ONE = 1_000_000;
/** A thousand tonnes, a million litres or a thousand million pieces. Sums of a few stay below 2^53. */
export const MAX_QUANTITY = 1e15;

/** What an ingredient can be kept in. */
export const UNITS = ['kg', 'g', 'l', 'ml', 'piece'] as const;
export type Unit = (typeof UNITS)[number];
export type Dimension = 'weight' | 'volume' | 'number';

const MEASURES = {
  kg: { dimension: 'weight', size: 1000 * ONE, also: ['kilo', 'kilogram', 'kilogramme'] },
  g: { dimension: 'weight', size: ONE, also: ['gm', 'gr', 'grm', 'gram', 'gramme'] },
  mg: { dimension: 'weight', size: ONE / 1000, also: ['milligram'] },
  lb: { dimension: 'weight', size: 453_592_370, also: ['pound'] },
  oz: { dimension: 'weight', size: 28_349_523, also: ['ounce'] },
  l: { dimension: 'volume', size: 1000 * ONE, also: ['lt', 'ltr', 'litre', 'liter'] },
  cl: { dimension: 'volume', size: 10 * ONE, also: [] },
  ml: { dimension: 'volume', size: ONE, also: ['millilitre', 'milliliter'] },
  piece: { dimension: 'number', size: ONE, also: ['pc', 'pce', 'no', 'each', 'ea', 'unit'] },
  dozen: { dimension: 'number', size: 12 * ONE, also: ['doz', 'dz'] },
} as const satisfies Record<string, { dimension: Dimension; size: number; also: readonly string[] }>;
export type Measure = keyof typeof MEASURES;

export const SMALL_UNITS: Record<Dimension, Unit> = { weight: 'g', volume: 'ml', number: 'piece' };
export const LARGE_UNITS: Record<Dimension, Unit> = { weight: 'kg', volume: 'l', number: 'piece' };

const BY_NAME = new Map(
  Object.entries(MEASURES).flatMap(([measure, { also }]) =>
    [measure, ...also].map((name) => [name, measure as Measure] as const),
  ),
);

/** Reads a measure as people write it: "Kgs", "ltr.", "Nos". */
export function measureNamed(text: string): Measure | null {
  const name = text.trim().toLowerCase().replace(/\.$/, '');
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/s$/, '')) ?? null;
}

export function dimensionOf(measure: Measure): Dimension {
  return MEASURES[measure].dimension;
}

/** The quantity in one of it. */
export function sizeOf(measure: Measure): number {
  return MEASURES[measure].size;
}

/** Rounds half away from zero, so that taking out and putting back are equal and opposite. `divisor` is above zero. */
export function divide(dividend: bigint, divisor: bigint): number {
  const size = (2n * (dividend < 0n ? -dividend : dividend) + divisor) / (2n * divisor);
  return Number(dividend < 0n ? -size : size);
}

/** `quantity × numerator ÷ denominator`, rounded once. The product may pass 2^53, and may be negative. */
export function scaleQuantity(quantity: number, numerator: number, denominator: number): number {
  return divide(BigInt(quantity) * BigInt(numerator), BigInt(denominator));
}

/** For a balance: zero less zero is zero, where a minus sign would give -0. */
export function opposite(quantity: number): number {
  return 0 - quantity;
}
