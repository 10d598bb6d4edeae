/** A group's limits in words. */
export function choiceRule({ min, max }: { min: number; max: number }): string {
  if (min === 0) return `Optional, up to ${max}`;
  return min === max ? `Must choose ${min}` : `Must choose ${min} to ${max}`;
}
