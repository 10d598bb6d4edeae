const DAY_SECONDS = 86_400;
const MAX_LENGTH = 80;
const CLOCK = /^(\d\d?)(?:[:.h](\d\d)(?:[:.]\d\d(?:[.,]\d+)?)?)?\s?(?:([ap])\.?\s?m\.?|hrs?|uhr)?$/;
const TIME_AT_END =
  /^(.*?\d)(?:t|,?\s+(?:at\s+|-\s+)?)(\d\d?(?:[:.h]\d\d(?:[:.]\d\d(?:[.,]\d+)?)?(?:\s?[ap]\.?\s?m\.?)?|\s?[ap]m))\s?(z|(?:utc|gmt)?\s?[+-]\d\d(?::?\d\d)?|[a-z]{2,4})?$/;
/** A spreadsheet's cell that holds only a time comes out on its first day. */
const NO_DAY = /^(?:1899-12-3[01]|1900-01-0[01]|1904-01-01)(?:[t ]|$)/;

/** A date cell taken apart. */
export interface WrittenMoment {
  date: string;
  /** Since midnight. */
  minutes: number | null;
  /** East of UTC, where the cell says. */
  offsetMinutes: number | null;
}

function minutesOfFraction(decimals: string): number {
  return Math.floor(Math.min(Math.round(Number(`0.${decimals}`) * DAY_SECONDS), DAY_SECONDS - 1) / 60);
}

function plainOf(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/^'/, '');
}

/** Minutes since midnight of `21:14`, `9:14:05 PM`, `9 pm` or a spreadsheet's `0.8847`. Null for a word like `Night`. */
export function parseTime(text: string): number | null {
  if (text.length > MAX_LENGTH) return null;
  const written = plainOf(text);
  const plain = NO_DAY.test(written) ? written.replace(NO_DAY, '') || '00:00' : written;
  const [, decimals] = /^0[.,](\d+)$/.exec(plain) ?? [];
  if (decimals) return minutesOfFraction(decimals);
  const [, hourText, minuteText, half] = CLOCK.exec(plain) ?? [];
  if (hourText === undefined || (minuteText === undefined && !half)) return null;
  const [hour, minute] = [Number(hourText), Number(minuteText ?? 0)];
  if (hour > 23 || minute > 59 || (half === 'a' && hour > 12)) return null;
  return 60 * (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) + minute;
}

/** A zone's abbreviation, such as IST, names several zones, and is taken to be the writer's own. */
function offsetOf(zone: string): number | null {
  if (/^(?:z|utc|gmt)$/.test(zone)) return 0;
  const [, sign, hours, minutes = '0'] = /([+-])(\d\d):?(\d\d)?$/.exec(zone) ?? [];
  return sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : null;
}

/** Parts `03/04/26 9:14 PM`, `2026-04-03T21:14:00+05:30` or `46115.8847`. The date is left for `parseDate`. */
export function splitMoment(text: string): WrittenMoment {
  const whole = { date: text, minutes: null, offsetMinutes: null };
  if (text.length > MAX_LENGTH) return whole;
  const plain = plainOf(text);
  const [, serial, decimals] = /^(\d{5})[.,](\d+)$/.exec(plain) ?? [];
  if (serial && decimals) return { ...whole, date: serial, minutes: minutesOfFraction(decimals) };
  const [, date, time, zone = ''] = TIME_AT_END.exec(plain) ?? [];
  const minutes = time === undefined ? null : parseTime(time);
  return date === undefined || minutes === null ? whole : { date, minutes, offsetMinutes: offsetOf(zone) };
}
