import { isUtf8 } from 'node:buffer';
import { FileError } from './file-error.ts';

const SAMPLE_LENGTH = 4096;
/** Mixed encodings come of editing by hand, and looking for them in a huge file costs too much memory. */
const MAX_MIXED_BYTES = 2 * 1024 * 1024;

/** Bytes 0x80 to 0x9F. Some Node 20 releases decode `windows-1252` as Latin-1, which would lose the euro sign. */
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Without a byte-order mark, UTF-16 shows by the zero half of its digits and separators, always on the same side. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) < sample.length / 16) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeWindows1252(bytes: Buffer): string {
  const units = Buffer.alloc(2 * bytes.length);
  for (let at = 0; at < bytes.length; at += 1) {
    const byte = bytes[at] ?? 0;
    units.writeUInt16LE(byte >= 0x80 && byte <= 0x9f ? WINDOWS_1252_EXTRAS.charCodeAt(byte - 0x80) : byte, 2 * at);
  }
  return units.toString('utf16le');
}

/** Line by line, so that one row pasted in from an older file does not garble the accents in UTF-8 rows. */
function decodeMixed(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const line = Buffer.from(rest, 'latin1');
    return isUtf8(line) ? line.toString('utf8') : decodeWindows1252(line);
  });
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.length <= MAX_MIXED_BYTES ? decodeMixed(bytes) : decodeWindows1252(bytes);
}

/** UTF-8, UTF-16 or Windows-1252, told apart by content. Refuses what is not text. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes).replace(/^\ufeff+/, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const unprintable = sample.match(/[^\P{Cc}\t\r\n]|[\p{Co}\p{Cn}]/gu)?.length ?? 0;
  if (unprintable > 4 + sample.length / 25) {
    throw new FileError('unsupported_file', 'This is not a CSV, TSV or XLSX file.');
  }
  return text;
}
