import latin from '@fontsource/noto-sans/files/noto-sans-latin-600-normal.woff2?url';
import latinExt from '@fontsource/noto-sans/files/noto-sans-latin-ext-600-normal.woff2?url';
import bengali from '@fontsource/noto-sans-bengali/files/noto-sans-bengali-bengali-600-normal.woff2?url';
import devanagari from '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-600-normal.woff2?url';
import gujarati from '@fontsource/noto-sans-gujarati/files/noto-sans-gujarati-gujarati-600-normal.woff2?url';
import gurmukhi from '@fontsource/noto-sans-gurmukhi/files/noto-sans-gurmukhi-gurmukhi-600-normal.woff2?url';
import kannada from '@fontsource/noto-sans-kannada/files/noto-sans-kannada-kannada-600-normal.woff2?url';
import malayalam from '@fontsource/noto-sans-malayalam/files/noto-sans-malayalam-malayalam-600-normal.woff2?url';
import oriya from '@fontsource/noto-sans-oriya/files/noto-sans-oriya-oriya-600-normal.woff2?url';
import tamil from '@fontsource/noto-sans-tamil/files/noto-sans-tamil-tamil-600-normal.woff2?url';
import telugu from '@fontsource/noto-sans-telugu/files/noto-sans-telugu-telugu-600-normal.woff2?url';
import { encodeSlip, type SlipOptions } from '../../../../../domain/printing/encode-slip.ts';
import { type Pen, rasteriser, SLIP_FONTS } from '../../../../../domain/printing/raster.ts';
import type { Slip } from '../../../../../domain/printing/slip.ts';

const URLS: Record<string, string> = {
  'slip-latin': latin,
  'slip-latin-ext': latinExt,
  'slip-devanagari': devanagari,
  'slip-kannada': kannada,
  'slip-bengali': bengali,
  'slip-gujarati': gujarati,
  'slip-gurmukhi': gurmukhi,
  'slip-malayalam': malayalam,
  'slip-oriya': oriya,
  'slip-tamil': tamil,
  'slip-telugu': telugu,
};
const FONT_PATIENCE_MS = 2_000;

const loading = new Map<string, Promise<unknown>>();

/** Never rejects. A font that did not come is asked for again next time, and the device's own stands in meanwhile. */
export function loadFonts(): Promise<unknown> {
  for (const { name } of SLIP_FONTS.filter((font) => !loading.has(font.name))) {
    const added = new FontFace(name, `url(${URLS[name]})`).load().then(
      (face) => document.fonts.add(face),
      () => loading.delete(name),
    );
    loading.set(name, added);
  }
  return Promise.all(loading.values());
}

function newPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw');
  return pen;
}

export async function slipBytes(slip: Slip, options: SlipOptions): Promise<Uint8Array> {
  await Promise.race([loadFonts(), new Promise((done) => setTimeout(done, FONT_PATIENCE_MS))]);
  return encodeSlip(slip, options, rasteriser(newPen));
}
