import { place } from './place.ts';
import type { TextLine } from './slip.ts';

const SCRIPTS = ['devanagari', 'kannada', 'bengali', 'gujarati', 'gurmukhi', 'malayalam', 'oriya', 'tamil', 'telugu'];

/** Whoever supplies the canvas first loads each `file` of the package `@fontsource/<family>` under its `name`. */
export const SLIP_FONTS = [
  ...['latin', 'latin-ext'].map((subset) => ({ family: 'noto-sans', subset })),
  ...SCRIPTS.map((subset) => ({ family: `noto-sans-${subset}`, subset })),
].map(({ family, subset }) => ({ name: `slip-${subset}`, family, file: `${family}-${subset}-600-normal.woff2` }));

/** Four bytes to a dot, as a canvas gives them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Draws a line that the printer has no letters for: one strip as wide as the roll for each line that it wraps to. */
export type Rasterise = (line: TextLine, widthDots: number) => Pixels[];

/** The part of a 2D context that a browser's canvas and the server's have in common. */
export interface Pen {
  font: string;
  fillStyle: unknown;
  measureText(text: string): { width: number };
  fillText(text: string, x: number, y: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  getImageData(x: number, y: number, width: number, height: number): Pixels;
}

/** In dots. A strip is a multiple of 8 high, with room for the marks above and below Indic letters. */
const SIZES = {
  normal: { font: 23, height: 40, baseline: 26, letter: 12 },
  tall: { font: 31, height: 48, baseline: 32, letter: 12 },
  large: { font: 42, height: 64, baseline: 43, letter: 24 },
};
const FAMILIES = `${SLIP_FONTS.map(({ name }) => `"${name}"`).join(', ')}, sans-serif`;
const MARGIN_DOTS = 8;

/** The canvas shapes the text, so conjuncts and vowel signs come out as they do on a screen. */
export function rasteriser(newPen: (width: number, height: number) => Pen): Rasterise {
  return (line, width) => {
    const { font, height, baseline, letter } = SIZES[line.size ?? 'normal'];
    const pen = newPen(width, height);
    pen.font = `${font}px ${FAMILIES}`;
    const measure = (text: string): number => pen.measureText(text).width;

    return place(line, { width, letter, measure }).map((pieces) => {
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, width, height);
      for (const { text, at } of pieces) {
        pen.fillStyle = '#000';
        if (line.inverse) {
          pen.fillRect(at - MARGIN_DOTS, 0, measure(text) + 2 * MARGIN_DOTS, height);
          pen.fillStyle = '#fff';
        }
        pen.fillText(text, at, baseline);
      }
      const { data } = pen.getImageData(0, 0, width, height);
      return { width, height, data };
    });
  };
}
