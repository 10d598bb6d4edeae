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

function heightOf(block) {
  if (block.kind === 'text') return Math.max(30, ...block.letters.map(({ height }) => height * 24));
  if (block.kind === 'qr') return widthOf(block);
  return block.kind === 'cut' ? 12 : (block.height ?? 0);
}

function qrSquares({ text }) {
  return encodeQr(text, { ecc: 'M', border: 0 }).data;
}

export function isInked({ bits, width }, x, y) {
  return (bits[(y * width + x) >> 3] & (0x80 >> (x % 8))) !== 0;
}

function drawLetters(pen, { letters }, height) {
  for (const { letter, bold, inverse, width, height: tall } of letters) {
    pen.save();
    pen.translate(0, height - tall * 24);
    pen.scale(width, tall);
    if (inverse) pen.fillRect(0, 0, 12, 24);
    pen.fillStyle = inverse ? '#fff' : '#000';
    pen.font = `${bold ? 'bold ' : ''}20px "DejaVu Sans Mono", monospace`;
    pen.fillText(letter, 0, 19);
    pen.restore();
    pen.translate(width * 12, 0);
  }
}

/** The decoded paper as a PNG, one pixel to a dot. */
export function drawPaper({ blocks }, paper = '80mm') {
  const dots = paper === '58mm' ? 384 : 576;
  const canvas = createCanvas(dots + 48, 48 + blocks.reduce((sum, block) => sum + heightOf(block), 0));
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#000';
  let top = 24;
  for (const block of blocks) {
    const height = heightOf(block);
    pen.resetTransform();
    pen.translate(24 + Math.floor(((dots - widthOf(block)) * (block.align ?? 0)) / 2), top);
    if (block.kind === 'text') drawLetters(pen, block, height);
    if (block.kind === 'cut') for (let x = -24; x < dots + 24; x += 16) pen.fillRect(x, 5, 8, 2);
    const squares = block.kind === 'qr' ? qrSquares(block) : null;
    for (let y = 0; (squares || block.bits) && y < height; y++) {
      for (let x = 0; x < (block.width ?? height); x++) {
        const inked = squares ? squares[Math.floor(y / block.size)][Math.floor(x / block.size)] : isInked(block, x, y);
        if (inked) pen.fillRect(x, y, 1, 1);
      }
    }
    top += height;
  }
  return canvas.toBuffer('image/png');
}

/** Draws with the real fonts on a real canvas, for tests that encode a slip themselves. */
export function realRasteriser() {
  const { resolve } = createRequire(import.meta.url);
  for (const { name, family, file } of SLIP_FONTS) {
    if (!GlobalFonts.has(name)) GlobalFonts.registerFromPath(resolve(`@fontsource/${family}/files/${file}`), name);
  }
  return rasteriser((width, height) => createCanvas(width, height).getContext('2d'));
}
