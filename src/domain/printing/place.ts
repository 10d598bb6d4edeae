import { paragraphsOf } from './plain-text.ts';
import type { TextLine } from './slip.ts';
import { type Measure, wrap } from './wrap.ts';

/** A piece of one printed line, `at` so far from the left in the unit of the measure. */
export interface Piece {
  text: string;
  at: number;
}

interface Space {
  width: number;
  /** Of one of the printer's own letters at this size, so that drawn and typed lines indent alike. */
  letter: number;
  measure: Measure;
}

/** Breaks a line to fit the roll, and says where each piece goes. */
export function place({ text, lead = '', value = '', align }: TextLine, { width, letter, measure }: Space): Piece[][] {
  const indent = Math.min(lead.length * letter, Math.floor(width / 2));
  const broken = (whole: string, room: number): string[] =>
    paragraphsOf(whole).flatMap((paragraph) => wrap(paragraph, room, measure));
  const atRight = (piece: string): Piece => ({ text: piece, at: width - measure(piece) });
  const aligned = (piece: string): Piece => {
    if (align === 'centre') return { text: piece, at: Math.floor((width - measure(piece)) / 2) };
    return align === 'right' ? atRight(piece) : { text: piece, at: indent };
  };

  const lines = broken(text, width - indent).map((piece) => [aligned(piece)]);
  lines[0]?.unshift(...paragraphsOf(lead).map((piece) => ({ text: piece, at: 0 })));

  const values = broken(value, width).map(atRight);
  const [last, first] = [lines.at(-1)?.at(-1), values[0]];
  if (last && first && last.at + measure(last.text) + letter <= first.at) lines.at(-1)?.push(...values.splice(0, 1));
  return [...lines, ...values.map((piece) => [piece])];
}
