import { Unzip, UnzipInflate, type Unzipped, unzipSync } from 'fflate';
import { FileError } from './file-error.ts';
import { FILE_LIMITS, tooMany } from './table.ts';

const MAX_ENTRIES = 5_000;
/** Deflate grows at most about a thousandfold, so one step overshoots the limit by 16 MB at worst. */
const STEP_BYTES = 16 * 1024;

function checkSize(bytes: number): void {
  if (bytes <= FILE_LIMITS.unzippedBytes) return;
  const message = `The workbook unpacks to more than ${FILE_LIMITS.unzippedBytes / 1024 / 1024} MB.`;
  throw new FileError('workbook_too_large', message, 413);
}

/** An archive can lie about its sizes, so they are measured, in steps that keep nothing. */
function checkTrueSize(bytes: Uint8Array, wanted: (name: string) => boolean): void {
  let size = 0;
  const stream = new Unzip((entry) => {
    if (!wanted(entry.name)) return;
    entry.ondata = (_error, data): void => {
      size += data?.length ?? 0;
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    stream.push(bytes.subarray(at, at + STEP_BYTES));
    checkSize(size);
  }
}

export function unzipWithinLimits(bytes: Uint8Array, wanted: (name: string) => boolean): Unzipped {
  let entries = 0;
  let declared = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize }): boolean => {
      entries += 1;
      if (entries > MAX_ENTRIES) throw tooMany('workbook_too_large', MAX_ENTRIES, 'parts');
      if (wanted(name)) declared += Math.max(size, originalSize);
      checkSize(declared);
      return false;
    },
  });
  checkTrueSize(bytes, wanted);
  return unzipSync(bytes, { filter: ({ name }): boolean => wanted(name) });
}
