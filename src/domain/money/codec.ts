/** The largest single price or payment: 99,999,999.99. Sums of many stay far below 2^53. */
export const MAX_AMOUNT_MINOR = 9_999_999_999;

/** Reads plain decimal text as a whole number of 10^-places units; null when it is not that or has more decimals. */
function parseScaled(text: string, places: number): number | null {
  const [, whole, fraction = ''] = /^(\d{1,12})(?:\.(\d*))?$/.exec(text) ?? [];
  if (whole === undefined || fraction.length > places) return null;
  return Number(whole + fraction.padEnd(places, '0'));
}

/** 249.5 or "249.50" becomes 24950. Null for a negative amount, more than two decimals, or anything else. */
export function toMinor(major: number | string): number | null {
  return parseScaled(String(major).trim(), 2);
}

/** For the wire and for display only. Division is correctly rounded, so the result prints with at most two decimals. */
export function toMajor(minor: number): number {
  return minor / 100;
}

/** 24950 becomes "249.50". */
export function toDecimalText(minor: number): string {
  const digits = String(Math.abs(minor)).padStart(3, '0');
  return `${minor < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** A percentage with at most three decimals becomes parts per million, always even, so that CGST and SGST are exact. */
export function toPpm(percent: number | string): number | null {
  const thousandths = parseScaled(String(percent).trim(), 3);
  return thousandths === null ? null : thousandths * 10;
}

export function toPercent(ratePpm: number): number {
  return ratePpm / 10_000;
}

/** Undoes `toMajor`, for an amount that the server worked out. It may be negative, as a round-off is. */
export function minorOf(major: number): number {
  const minor = toMinor(Math.abs(major));
  if (minor === null) throw new Error(`${major} is not an amount of money`);
  return major < 0 ? -minor : minor;
}
