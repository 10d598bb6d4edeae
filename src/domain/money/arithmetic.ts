/** Rates are whole parts per million, so that 8.875% and its halves are exact: 5% is 50,000. */
export const WHOLE_PPM = 1_000_000;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumBy<T>(items: readonly T[], pick: (item: T) => number): number {
  return items.reduce((total, item) => total + pick(item), 0);
}

/** `amount × numerator ÷ denominator`, rounded half up. For values of zero or more; the product may pass 2^53. */
export function scale(amount: number, numerator: number, denominator: number): number {
  const divisor = BigInt(denominator);
  return Number((2n * BigInt(amount) * BigInt(numerator) + divisor) / (2n * divisor));
}

export function roundToStep(amountMinor: number, stepMinor: number): number {
  return stepMinor === 0 ? amountMinor : scale(amountMinor, 1, stepMinor) * stepMinor;
}

/** Shares an amount in proportion to the weights by largest remainder, ties to the earlier. The shares add up to it. */
export function spread(amountMinor: number, weights: readonly number[]): number[] {
  if (amountMinor === 0) return weights.map(() => 0);
  const whole = BigInt(sum(weights));
  const shares = weights.map((weight, index) => {
    const product = BigInt(amountMinor) * BigInt(weight);
    return { index, minor: Number(product / whole), remainder: product % whole };
  });
  const left = amountMinor - sumBy(shares, (share) => share.minor);
  const byRemainder = [...shares].sort((a, b) => Number(b.remainder - a.remainder) || a.index - b.index);
  for (const share of byRemainder.slice(0, left)) share.minor += 1;
  return shares.map((share) => share.minor);
}
