import { createRequire } from 'node:module';

export type Weight = 400 | 600;

/** One font file's worth of a Noto family. */
export interface Face {
  family: string;
  subset: string;
  covers: RegExp;
}

export interface Run {
  face: Face;
  text: string;
}

const INDIC = ['devanagari', 'bengali', 'gujarati', 'gurmukhi', 'kannada', 'malayalam', 'oriya', 'tamil', 'telugu'];
const OTHERS = ['latin-ext', 'vietnamese', 'cyrillic', 'greek'];

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const require = createRequire(import.meta.url);
// pdfkit's own copy, since it is pdfkit that works with the fonts.
const fontkit: { openSync(path: string): PDFKit.Mixins.PDFFontSource } = createRequire(require.resolve('pdfkit'))(
  'fontkit',
);

function faceOf(family: string, subset: string): Face {
  const ranges: Record<string, string> = require(`@fontsource/${family}/unicode.json`);
  const members = ranges[subset]?.replace(/[0-9A-F]+/g, '\\u{$&}').replace(/U\+|,/g, '');
  return { family, subset, covers: new RegExp(`[${members}]`, 'u') };
}

const LATIN = faceOf('noto-sans', 'latin');

const FACES = [
  LATIN,
  ...OTHERS.map((subset) => faceOf('noto-sans', subset)),
  ...INDIC.map((script) => faceOf(`noto-sans-${script}`, script)),
];

/** Splits text where it needs another font. What no font has becomes the replacement character. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const character of text) {
    const last = runs.at(-1);
    const found = last?.face.covers.test(character) ? last.face : FACES.find(({ covers }) => covers.test(character));
    // A stray joiner or selector is not meant to be seen.
    if (!found && INVISIBLE.test(character)) continue;
    const [face, drawn] = found ? [found, character] : [LATIN, '\ufffd'];
    if (last?.face === face) last.text += drawn;
    else runs.push({ face, text: drawn });
  }
  return runs;
}

/** Its glyphs are not in the order of its letters. */
export function isReordered(face: Face): boolean {
  return INDIC.includes(face.subset);
}

/**
 * Noto splits a letter such as ṣ into a base and a mark, which a reader then cannot copy back. The cast is because
 * pdfkit's types know only features that are turned on.
 */
export function featuresOf(face: Face): PDFKit.Mixins.OpenTypeFeatures[] | undefined {
  return OTHERS.includes(face.subset) ? ({ ccmp: false } as never) : undefined;
}

/** Opening a font costs far more than drawing an invoice with it, so each is opened once for all files. */
const opened = new Map<string, PDFKit.Mixins.PDFFontSource>();

export function selectFace(pdf: PDFKit.PDFDocument, { family, subset }: Face, weight: Weight): void {
  // WOFF, because fontkit cannot cut a subset from WOFF2.
  const file = `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;
  const font = opened.get(file) ?? fontkit.openSync(require.resolve(file));
  opened.set(file, font);
  // By name, or pdfkit sets the font up afresh for each piece of text.
  pdf.registerFont(file, font).font(file);
}
