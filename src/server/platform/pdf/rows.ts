import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Row } from './document.ts';
import { drawLine, type Line, wrap } from './text.ts';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 42 };
const ROW_WIDTH = PAGE.width - 2 * PAGE.margin;
const PADDING = { x: 6, y: 3.5 };
const GROUNDS = { shaded: '#f5f0ea', warning: '#fdf0cf' };
const RULE = '#d9d1c7';

interface SetCell {
  /** Where its lines start, or for a cell aligned to the right where they end. */
  x: number;
  isRight: boolean;
  lines: Line[];
}

/** A row whose text has been broken into lines. */
export interface SetRow extends Omit<Row, 'cells'> {
  cells: SetCell[];
}

export function setRow(pdf: PDFKit.PDFDocument, row: Row): SetRow {
  const unit = ROW_WIDTH / sumBy(row.cells, ({ share }) => share);
  let right = PAGE.margin;
  const cells = row.cells.map(({ share, align, paragraphs }) => {
    const left = right;
    right += share * unit;
    const isRight = align === 'right';
    const lines = paragraphs.flatMap((paragraph) => wrap(pdf, paragraph, right - left - 2 * PADDING.x));
    return { x: isRight ? right - PADDING.x : left + PADDING.x, isRight, lines };
  });
  return { ...row, cells };
}

export function heightOf({ cells }: SetRow): number {
  return Math.max(...cells.map(({ lines }) => sumBy(lines, ({ height }) => height))) + 2 * PADDING.y;
}

/** The row as it is, or cut between lines into pieces that are each no taller than `room`. */
export function piecesOf(row: SetRow, room: number): SetRow[] {
  if (heightOf(row) <= room) return [row];
  const counts = row.cells.map(({ lines }) => {
    let used = 2 * PADDING.y;
    return lines.filter(({ height }) => {
      used += height;
      return used <= room;
    }).length;
  });
  const part = (cut: (lines: Line[], count?: number) => Line[]): SetRow => ({
    ...row,
    cells: row.cells.map((cell, index) => ({ ...cell, lines: cut(cell.lines, counts[index]) })),
  });
  const rest = part((lines, count) => lines.slice(count));
  return [part((lines, count) => lines.slice(0, count)), ...piecesOf(rest, room)];
}

export function drawRow(pdf: PDFKit.PDFDocument, row: SetRow, top: number): void {
  const height = heightOf(row);
  if (row.ground) pdf.rect(PAGE.margin, top, ROW_WIDTH, height).fill(GROUNDS[row.ground]);
  if (row.ruled) pdf.rect(PAGE.margin, top + height - 0.5, ROW_WIDTH, 0.5).fill(RULE);
  for (const { x, isRight, lines } of row.cells) {
    let y = top + PADDING.y;
    for (const line of lines) {
      drawLine(pdf, line, isRight ? x - line.width : x, y);
      y += line.height;
    }
  }
}
