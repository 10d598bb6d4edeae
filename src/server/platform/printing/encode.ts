// Only the slip worker loads this, as the canvas is a large native library.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { encodeSlip, type SlipOptions } from '../../../domain/printing/encode-slip.ts';
import { rasteriser, SLIP_FONTS } from '../../../domain/printing/raster.ts';
import type { Slip } from '../../../domain/printing/slip.ts';

/** Over two metres of paper. Other slips wait while one is drawn. */
const MAX_DRAWN_LINES = 500;

const { resolve } = createRequire(import.meta.url);
for (const { name, family, file } of SLIP_FONTS) {
  if (!GlobalFonts.has(name)) GlobalFonts.registerFromPath(resolve(`@fontsource/${family}/files/${file}`), name);
}
const draw = rasteriser((width, height) => createCanvas(width, height).getContext('2d'));

export function encodeOnServer(slip: Slip, options: SlipOptions): Uint8Array {
  let drawn = 0;
  return encodeSlip(slip, options, (line, widthDots) => {
    const strips = draw(line, widthDots);
    drawn += strips.length;
    if (drawn > MAX_DRAWN_LINES) throw new Error(`A slip has at most ${MAX_DRAWN_LINES} drawn lines`);
    return strips;
  });
}
