import { toMinor } from '../../domain/money/codec.ts';

/** An amount from a REST answer, which may be negative (a round-off), in minor units. */
export function minorOf(major: number): number {
  const minor = toMinor(Math.abs(major));
  if (minor === null) throw new Error(`${major} is not an amount of money`);
  return major < 0 ? -minor : minor;
}
