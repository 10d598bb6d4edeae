import { setImmediate } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';
import { type SheetValue, writeSheet } from '../../platform/files/write-sheet.ts';

export type Row = readonly SheetValue[];
export type Content = Iterable<string> | AsyncIterable<string>;
export type File = [path: string, content: Content];

const ROWS_AT_ONCE = 500;
const CHARACTERS_AT_ONCE = 64 * 1024;

export function cell(amountMinor: number): SheetValue {
  return { amountMinor };
}

/** Excel needs a byte-order mark to read UTF-8, but a program may take it for a part of the first heading. */
export async function* csv(
  header: readonly string[],
  rows: Iterable<Row> | AsyncIterable<Row>,
  reader: 'person' | 'program' = 'person',
): AsyncGenerator<string> {
  // Decoding drops the mark.
  const written = async (batch: readonly Row[]): Promise<string> =>
    new TextDecoder().decode(await writeSheet({ name: '', header, rows: batch }, 'csv'));
  const heading = await written([]);
  yield reader === 'person' ? `\ufeff${heading}` : heading;
  const batch: Row[] = [];
  for await (const row of rows) {
    if (batch.push(row) === ROWS_AT_ONCE) yield (await written(batch.splice(0))).slice(heading.length);
  }
  yield (await written(batch)).slice(heading.length);
}

/** Packs a little at a time, so that tills are answered in between. It is whole before it is sent, so a failure is an error and not half a file. */
export async function zipped(files: AsyncIterable<File>): Promise<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes);
  });
  for await (const [path, content] of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    let waiting = '';
    for await (const text of content) {
      waiting += text;
      if (waiting.length < CHARACTERS_AT_ONCE) continue;
      entry.push(Buffer.from(waiting));
      waiting = '';
      await setImmediate();
    }
    entry.push(Buffer.from(waiting), true);
  }
  zip.end();
  return Buffer.concat(packed);
}
