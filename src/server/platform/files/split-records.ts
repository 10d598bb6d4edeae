const [QUOTE, LF, CR] = [34, 10, 13];

/**
 * Splits well-formed delimited text several times faster than csv-parse, which builds an object for each record.
 * It gives up, returning false, at a stray quote or a record over the limits, and the lenient reader starts again.
 * A record's number counts empty lines, and not the breaks inside quotes.
 */
export function splitRecords(
  text: string,
  delimiter: string,
  most: { cells: number; length: number },
  visit: (record: string[], number: number) => void,
): boolean {
  const separator = delimiter.charCodeAt(0);
  const { length } = text;
  for (let at = 0, number = 1; at < length; number += 1) {
    const began = at;
    const record: string[] = [];
    let unit: number;
    do {
      const start = at;
      unit = at < length ? text.charCodeAt(at) : LF;
      if (unit === QUOTE) {
        at = text.indexOf('"', at + 1);
        while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
        if (at < 0) return false;
        const cell = text.slice(start + 1, at);
        record.push(cell.includes('"') ? cell.replaceAll('""', '"') : cell);
        unit = ++at < length ? text.charCodeAt(at) : LF;
        if (unit !== separator && unit !== LF && unit !== CR) return false;
      } else {
        const mayBePadded = unit <= 32 || unit > 126;
        while (unit !== separator && unit !== LF && unit !== CR) {
          if (unit === QUOTE) return false;
          unit = ++at < length ? text.charCodeAt(at) : LF;
        }
        const cell = text.slice(start, at);
        record.push(mayBePadded ? cell.trimStart() : cell);
      }
      at += 1;
      if (record.length > most.cells || at - began > most.length) return false;
    } while (unit === separator);
    if (unit === CR && text.charCodeAt(at) === LF) at += 1;
    if (record.length > 1 || record[0] !== '') visit(record, number);
  }
  return true;
}
