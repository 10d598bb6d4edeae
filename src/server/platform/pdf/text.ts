import type { Paragraph, TextStyle } from './document.ts';
import { featuresOf, isReordered, type Run, runsOf, selectFace, type Weight } from './fonts.ts';

interface Look {
  size: number;
  weight: Weight;
  colour: string;
}

const INK = '#1f1a17';
const MUTED = '#655c55';

const LOOKS: Record<TextStyle, Look> = {
  title: { size: 19, weight: 600, colour: '#a8400f' },
  name: { size: 13, weight: 600, colour: INK },
  total: { size: 11.5, weight: 600, colour: INK },
  strong: { size: 9.5, weight: 600, colour: INK },
  body: { size: 9.5, weight: 400, colour: INK },
  label: { size: 8, weight: 600, colour: MUTED },
  note: { size: 8, weight: 400, colour: MUTED },
  warning: { size: 9.5, weight: 600, colour: '#7a4a00' },
};

/** Roomy, since Indian scripts stack above and below the line. */
const LEADING = 1.55;
const BASELINE = 1.12;

export interface Line {
  runs: (Run & { width: number })[];
  look: Look;
  width: number;
  height: number;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function measure(pdf: PDFKit.PDFDocument, text: string, look: Look): Line {
  const runs = runsOf(text).map((run) => {
    selectFace(pdf, run.face, look.weight);
    return { ...run, width: pdf.fontSize(look.size).widthOfString(run.text, { features: featuresOf(run.face) }) };
  });
  return { runs, look, width: runs.reduce((total, run) => total + run.width, 0), height: look.size * LEADING };
}

/** Breaks at spaces, and inside a word only when it is wider than a line. */
export function wrap(pdf: PDFKit.PDFDocument, { text, style }: Paragraph, width: number): Line[] {
  const look = LOOKS[style];
  const words = text.normalize('NFC').match(/\S+/g) ?? [];
  if (words.length === 0) return [];
  const whole = measure(pdf, words.join(' '), look);
  if (whole.width <= width) return [whole];

  const fits = (candidate: string): boolean => measure(pdf, candidate, look).width <= width;
  const lines: string[] = [];
  const append = (piece: string, joint: string): void => {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + joint + piece)) lines[lines.length - 1] = last + joint + piece;
    else lines.push(piece);
  };
  for (const word of words) {
    const pieces = fits(word) ? [word] : Array.from(graphemes.segment(word), ({ segment }) => segment);
    for (const [index, piece] of pieces.entries()) append(piece, index === 0 ? ' ' : '');
  }
  return lines.map((line) => measure(pdf, line, look));
}

/** Records the letters as they were typed, for searching and copying. */
function asTyped(pdf: PDFKit.PDFDocument, text: string, size: number, draw: () => void): void {
  // Poppler places the span by the font and transform at its end, by when pdfkit has undone its own.
  const { id } = (pdf as unknown as { _font: { id: string } })._font;
  const flipped = (): PDFKit.PDFDocument => pdf.save().transform(1, 0, 0, -1, 0, pdf.page.height);
  flipped().addContent(`/${id} ${size} Tf`).markContent('Span', { actual: text });
  flipped();
  draw();
  pdf.restore().endMarkedContent().restore();
}

export function drawLine(pdf: PDFKit.PDFDocument, { runs, look }: Line, left: number, top: number): void {
  let x = left;
  pdf.fillColor(look.colour).fontSize(look.size);
  for (const { face, text, width } of runs) {
    selectFace(pdf, face, look.weight);
    const draw = (): unknown =>
      pdf.text(text, x, top + look.size * BASELINE, {
        lineBreak: false,
        baseline: 'alphabetic',
        features: featuresOf(face),
      });
    if (isReordered(face)) asTyped(pdf, text, look.size, draw);
    else draw();
    x += width;
  }
}
