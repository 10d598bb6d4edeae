/** The hours of a business date in the order that they pass, so that 1 am follows 11 pm. */
export function tradingHours(dayStartsAt: string): number[] {
  const first = Number(dayStartsAt.slice(0, 2));
  return Array.from({ length: 24 }, (_, index) => (first + index) % 24);
}

/**
 * The hours of today that are over. A day that starts at 04:30 both begins and ends in hour 4, and in its last half
 * hour all the others are.
 */
export function finishedHours(dayStartsAt: string, localTime: string): number[] {
  const hours = tradingHours(dayStartsAt);
  const index = hours.indexOf(Number(localTime.slice(0, 2)));
  return index === 0 && localTime < dayStartsAt ? hours.slice(1) : hours.slice(0, index);
}
