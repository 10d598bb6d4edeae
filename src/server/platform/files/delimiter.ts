import { parse } from 'csv-parse/sync';

/** The likeliest to be a separator, when it appears at all, comes first and wins a tie. */
const DELIMITERS = ['\t', ';', ',', '|'] as const;
const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 200;

export const CSV_DIALECT = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, ltrim: true };

/** On a line that has a semicolon or a tab, the commas of `12,50` and `salt, pepper` are no evidence of anything. */
function withoutProseCommas(sample: string): string {
  const hasRival = (line: string): boolean => /[;\t]/.test(line.replace(/"[^"]*"/g, ''));
  return sample.replace(/[^\r\n]+/g, (line) => (hasRival(line) ? line.replace(/(?<=\d),(?=\d)|, /g, '') : line));
}

/** The right delimiter splits many rows, into equally many cells, and leaves no quotes behind. */
function fitOf(sample: string, delimiter: string): number {
  const records = parse(delimiter === ',' ? withoutProseCommas(sample) : sample, {
    ...CSV_DIALECT,
    delimiter,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    to: SAMPLE_ROWS,
  }).filter((record) => record.length > 1);
  const rowsByWidth = new Map<number, number>();
  for (const { length } of records) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  const withQuotes = records.filter((record) => record.some((cell) => cell.includes('"'))).length;
  return records.length + Math.max(0, ...rowsByWidth.values()) - withQuotes;
}

export function findDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter));
  const best = Math.max(...fits);
  return (best > 0 && DELIMITERS[fits.indexOf(best)]) || ',';
}
