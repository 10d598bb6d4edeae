import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

type Pieces = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface ZipFile {
  name: string;
  content: Pieces;
}

interface Written {
  name: Buffer;
  offset: number;
  crc: number;
  size: number;
  packedSize: number;
}

const FULL_16 = 0xffff;
const FULL_32 = 0xffff_ffff;
const VERSION = { plain: 20, zip64: 45 };
/** Names are UTF-8, and sizes follow their file. */
const FLAGS = 0x0808;
const DEFLATE = 8;
const LAST_BLOCK = Buffer.of(3, 0);

const deflate = promisify(deflateRaw);

/** Little-endian numbers, each with its width in bytes. */
function fields(...values: [width: 2 | 4 | 8, value: number][]): Buffer {
  const bytes = Buffer.alloc(values.reduce((all, [width]) => all + width, 0));
  let at = 0;
  for (const [width, value] of values) {
    at = width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
  }
  return bytes;
}

function howStored(version: number, at: Date): Buffer {
  const time = (at.getUTCHours() << 11) | (at.getUTCMinutes() << 5) | (at.getUTCSeconds() >> 1);
  const date = ((at.getUTCFullYear() - 1980) << 9) | ((at.getUTCMonth() + 1) << 5) | at.getUTCDate();
  return fields([2, version], [2, FLAGS], [2, DEFLATE], [2, time], [2, date]);
}

function listing({ name, offset, crc, size, packedSize }: Written, at: Date, wideFrom: number): Buffer {
  const isWide = Math.max(offset, size, packedSize) >= wideFrom;
  const narrow = (value: number): [4, number] => [4, isWide ? FULL_32 : value];
  const extra = isWide ? fields([2, 1], [2, 24], [8, size], [8, packedSize], [8, offset]) : Buffer.alloc(0);
  return Buffer.concat([
    fields([4, 0x0201_4b50], [2, VERSION.zip64]),
    howStored(isWide ? VERSION.zip64 : VERSION.plain, at),
    fields([4, crc], narrow(packedSize), narrow(size), [2, name.length], [2, extra.length]),
    // No comment, the first disk, and no attributes.
    fields([2, 0], [2, 0], [2, 0], [4, 0], narrow(offset)),
    name,
    extra,
  ]);
}

function ending(count: number, start: number, length: number, wideFrom: number): Buffer {
  const end = (files: number, bytes: number, offset: number): Buffer =>
    fields([4, 0x0605_4b50], [4, 0], [2, files], [2, files], [4, bytes], [4, offset], [2, 0]);
  if (count < FULL_16 && start + length < wideFrom) return end(count, length, start);
  return Buffer.concat([
    fields([4, 0x0606_4b50], [8, 44], [2, VERSION.zip64], [2, VERSION.zip64], [8, 0]),
    fields([8, count], [8, count], [8, length], [8, start]),
    fields([4, 0x0706_4b50], [4, 0], [8, start + length], [4, 1]),
    end(FULL_16, FULL_32, FULL_32),
  ]);
}

/**
 * A zip of any size, which fflate cannot write. It takes a piece only when the last has been taken from it, and
 * compresses off the main thread. The directory comes last, so what a failure leaves does not open as a zip.
 * Sizes and offsets from `wideFrom` up are written as ZIP64.
 */
export async function* writeZip(
  files: AsyncIterable<ZipFile> | Iterable<ZipFile>,
  at: Date,
  wideFrom: number = FULL_32,
): AsyncGenerator<Buffer> {
  const directory: Buffer[] = [];
  let offset = 0;
  for await (const { name: path, content } of files) {
    const file: Written = { name: Buffer.from(path), offset, crc: 0, size: 0, packedSize: LAST_BLOCK.length };
    const header = Buffer.concat([
      fields([4, 0x0403_4b50]),
      howStored(VERSION.plain, at),
      fields([4, 0], [4, 0], [4, 0], [2, file.name.length], [2, 0]),
      file.name,
    ]);
    yield header;
    for await (const piece of content) {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
      if (bytes.length === 0) continue;
      // Flushed and not finished, so that the pieces join into one stream.
      const packed = await deflate(bytes, { level: 3, finishFlush: constants.Z_SYNC_FLUSH });
      file.crc = crc32(bytes, file.crc);
      file.size += bytes.length;
      file.packedSize += packed.length;
      yield packed;
    }
    const width = Math.max(file.size, file.packedSize) >= wideFrom ? 8 : 4;
    const sizes = fields([4, 0x0807_4b50], [4, file.crc], [width, file.packedSize], [width, file.size]);
    yield Buffer.concat([LAST_BLOCK, sizes]);
    offset += header.length + file.packedSize + sizes.length;
    directory.push(listing(file, at, wideFrom));
  }
  const listed = Buffer.concat(directory);
  yield Buffer.concat([listed, ending(directory.length, offset, listed.length, wideFrom)]);
}
