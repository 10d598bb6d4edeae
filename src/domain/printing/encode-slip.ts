import Encoder from '@point-of-sale/receipt-printer-encoder';
import { defused } from './defuse.ts';
import { itemHeading, itemLines } from './item-lines.ts';
import { type Piece, place } from './place.ts';
import { isPlain, paragraphsOf } from './plain-text.ts';
import type { Rasterise } from './raster.ts';
import type { Roll, Slip, SlipLine, TextLine } from './slip.ts';

export interface SlipOptions {
  paper: Roll;
  cut: boolean;
  /** Opens the cash drawer, before anything is printed. */
  kick: boolean;
}

const COLUMNS: Record<Roll, number> = { '58mm': 32, '80mm': 48 };
const DOTS_PER_COLUMN = 12;
/** The knife, or the bar to tear against, is this far above the head. */
const FEED_LINES = 5;

interface Job {
  encoder: Encoder;
  paper: Roll;
  rasterise: Rasterise;
}

function type(encoder: Encoder, pieces: readonly Piece[], line: TextLine): void {
  let column = 0;
  for (const { text, at } of pieces) {
    encoder.text(' '.repeat(Math.max(0, at - column)));
    if (line.inverse) encoder.invert(true);
    encoder.text(text.replaceAll('\u00a0', ' '));
    if (line.inverse) encoder.invert(false);
    column = at + text.length;
  }
  encoder.newline();
}

function writeText({ encoder, paper, rasterise }: Job, line: TextLine): void {
  if (![line.lead, line.text, line.value].flatMap((text = '') => paragraphsOf(text)).every(isPlain)) {
    for (const strip of rasterise(line, COLUMNS[paper] * DOTS_PER_COLUMN)) {
      encoder.image(defused(strip), { width: strip.width, height: strip.height, algorithm: 'threshold' });
    }
    return;
  }
  const stretch = line.size === 'large' ? 2 : 1;
  encoder.bold(line.bold ?? false).size(stretch, line.size ? 2 : 1);
  const space = { width: COLUMNS[paper] / stretch, letter: 1, measure: (text: string) => text.length };
  for (const pieces of place(line, space)) type(encoder, pieces, line);
  encoder.bold(false).size(1, 1);
}

function writeQr({ encoder }: Job, text: string): void {
  // A longer code has more squares, which must be smaller to fit the narrow roll.
  const size = text.length <= 180 ? 6 : text.length <= 450 ? 4 : 2;
  const ascii = text.toWellFormed().replace(/[^ -~]+/g, encodeURIComponent);
  encoder.newline().align('center').qrcode(ascii, { model: 2, size, errorlevel: 'm' }).newline().align('left');
}

function write(job: Job, line: SlipLine): void {
  const { encoder, paper } = job;
  if (line.kind === 'text') writeText(job, line);
  else if (line.kind === 'qr') writeQr(job, line.text);
  else if (line.kind === 'rule') encoder.line('-'.repeat(COLUMNS[paper]));
  else if (line.kind === 'gap') encoder.newline();
  else for (const part of line.kind === 'item' ? itemLines(line, paper) : itemHeading(paper)) writeText(job, part);
}

/** ESC/POS bytes. A slip with no lines uses no paper, which is how the drawer is opened by itself. */
export function encodeSlip(slip: Slip, { paper, cut, kick }: SlipOptions, rasterise: Rasterise): Uint8Array {
  const encoder = new Encoder({
    language: 'esc-pos',
    columns: COLUMNS[paper],
    imageMode: 'raster',
    newline: '\n',
    feedAfterBlock: false,
    feedBeforeCut: 0,
  });
  encoder.initialize().codepage('cp437');
  if (kick) encoder.pulse();
  for (const line of slip.lines) write({ encoder, paper, rasterise }, line);
  if (slip.lines.length > 0) {
    encoder.newline(FEED_LINES);
    if (cut) encoder.cut('partial');
  }
  return encoder.encode();
}
