import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { encode as encodeQr } from 'uqr';
import { rasteriser, SLIP_FONTS } from '../../src/domain/printing/raster.ts';

const [LF, DLE, ESC, FS, GS] = [0x0a, 0x10, 0x1b, 0x1c, 0x1d];
const PLAIN = { bold: false, inverse: false, width: 1, height: 1, align: 0 };

/**
 * Reads ESC/POS as a printer would, sharing nothing with the encoder. It throws on a command that it does not know or
 * that is cut short, and on any byte of text outside printable ASCII.
 *
 * Gives `blocks` in order (`text`, `image`, `qr`, `cut`, `kick`), and from them `lines`, `text` (all of it on one
 * line), `images`, `qrs`, and the numbers of `cuts` and `kicks`.
 */
export function decodeEscPos(input) {
  const bytes = Buffer.from(input);
  const blocks = [];
  let style = { ...PLAIN };
  let letters = [];
  let qr = { text: '', size: 3 };
  let at = 0;

  function take(count) {
    if (at + count > bytes.length) throw new Error('The bytes end in the middle of a command');
    at += count;
    return bytes.subarray(at - count, at);
  }
  const byte = () => take(1)[0];
  const word = () => take(2).readUInt16LE();
  function block(value) {
    if (letters.length > 0) throw new Error(`A ${value.kind} came in the middle of a line`);
    blocks.push(value);
  }

  const commands = {
    [`${ESC}@`]: () => Object.assign(style, PLAIN),
    [`${ESC}E`]: () => Object.assign(style, { bold: byte() % 2 === 1 }),
    [`${ESC}a`]: () => Object.assign(style, { align: byte() % 48 }),
    [`${ESC}M`]: byte,
    [`${ESC}t`]: byte,
    [`${ESC}p`]: () => block({ kind: 'kick', pin: take(3)[0] }),
    [`${FS}.`]: () => {},
    [`${DLE}\x04`]: byte,
    [`${GS}r`]: byte,
    [`${GS}B`]: () => Object.assign(style, { inverse: byte() % 2 === 1 }),
    [`${GS}!`]() {
      const size = byte();
      style = { ...style, width: (size >> 4) + 1, height: (size & 15) + 1 };
    },
    [`${GS}V`]() {
      if (byte() >= 65) byte();
      block({ kind: 'cut' });
    },
    [`${GS}v`]() {
      take(2);
      const [across, height] = [word(), word()];
      block({ kind: 'image', width: across * 8, height, bits: take(across * height), align: style.align });
    },
    [`${GS}(`]() {
      if (byte() !== 0x6b) throw new Error('Unknown command GS (');
      const body = take(word());
      if (body[1] === 0x43) qr = { ...qr, size: body[2] };
      if (body[1] === 0x50) qr = { ...qr, text: body.subarray(3).toString('latin1') };
      if (body[1] === 0x51) block({ kind: 'qr', ...qr, align: style.align });
    },
  };

  while (at < bytes.length) {
    const next = byte();
    if (next === LF) {
      blocks.push({ kind: 'text', text: letters.map(({ letter }) => letter).join(''), letters, align: style.align });
      letters = [];
    } else if (next >= 0x20 && next <= 0x7e) letters.push({ letter: String.fromCharCode(next), ...style });
    else {
      const command = commands[`${next}${String.fromCharCode(bytes[at++])}`];
      if (!command) throw new Error(`Unknown command ${bytes.subarray(at - 2, at).toString('hex')} at ${at - 2}`);
      command();
    }
  }
  if (letters.length > 0) throw new Error('The last line was never ended, so it would not print');

  const all = (kind) => blocks.filter((one) => one.kind === kind);
  const lines = all('text').map(({ text }) => text);
  return {
    blocks,
    lines,
    text: lines.join(' ').replace(/ +/g, ' ').trim(),
    images: all('image'),
    qrs: all('qr').map(({ text }) => text),
    cuts: all('cut').length,
    kicks: all('kick').length,
  };
}

/** How many dots across a block takes. */
export function widthOf(block) {
  if (block.kind === 'text') return block.letters.reduce((sum, { width }) => sum + width * 12, 0);
  if (block.kind === 'qr') return qrSquares(block).length * block.size;
  return block.width ?? 0;
}

function qrSquares({ text }) {
  return encodeQr(text, { ecc: 'M', border: 0 }).data;
}

export function isInked({ bits, width }, x, y) {
  return (bits[(y * width + x) >> 3] & (0x80 >> (x % 8))) !== 0;
}

/** Draws with the real fonts on a real canvas, for tests that encode a slip themselves. */
export function realRasteriser() {
  const { resolve } = createRequire(import.meta.url);
  for (const { name, family, file } of SLIP_FONTS) {
    if (!GlobalFonts.has(name)) GlobalFonts.registerFromPath(resolve(`@fontsource/${family}/files/${file}`), name);
  }
  return rasteriser((width, height) => createCanvas(width, height).getContext('2d'));
}
