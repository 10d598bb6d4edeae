import { parseNumber } from '../invoice/numbering.ts';

/** Counters from `first` to `last`, under a prefix such as "T01A/2627". */
export interface Run {
  prefix: string;
  first: number;
  last: number;
}

export interface NumberRange extends Run {
  /** Numbers within it that the books do not have. */
  gaps: Run[];
}

export function numberAt({ prefix }: Run, counter: number): string {
  return `${prefix}/${String(counter).padStart(6, '0')}`;
}

export function sizeOf({ first, last }: Run): number {
  return last - first + 1;
}

/** Numbers that come in order take no more room than one does. */
export function addNumber(runs: Map<string, Run[]>, number: string): void {
  const { prefix, counter } = parseNumber(number);
  const ofSeries = runs.get(prefix) ?? [];
  const latest = ofSeries.at(-1);
  if (latest?.last === counter - 1) latest.last = counter;
  else ofSeries.push({ prefix, first: counter, last: counter });
  runs.set(prefix, ofSeries);
}

/**
 * `before` is the highest counter below a run that the books have at all. A gap belongs to the range that follows it,
 * and a number of another period or GSTIN parts two ranges without being missing.
 */
export function rangesOf(runs: readonly (Run & { before: number })[]): NumberRange[] {
  const ranges: NumberRange[] = [];
  const byPrefix = (a: Run, b: Run): number =>
    Number(a.prefix[0] === 'C') - Number(b.prefix[0] === 'C') || a.prefix.localeCompare(b.prefix);
  for (const { prefix, first, last, before } of [...runs].sort((a, b) => byPrefix(a, b) || a.first - b.first)) {
    const gaps = before + 1 < first ? [{ prefix, first: before + 1, last: first - 1 }] : [];
    const latest = ranges.at(-1);
    if (latest?.prefix === prefix && latest.last === before) {
      latest.last = last;
      latest.gaps.push(...gaps);
    } else ranges.push({ prefix, first: before + 1, last, gaps });
  }
  return ranges;
}

export function gapText(gap: Run): string {
  return sizeOf(gap) === 1 ? numberAt(gap, gap.first) : `${numberAt(gap, gap.first)} to ${numberAt(gap, gap.last)}`;
}
