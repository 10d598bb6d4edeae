import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { type Figure, parseFigure } from '../../../platform/files/figures.ts';
import { isPlaceholder } from '../../../platform/files/table.ts';
import { isSize } from './header-meaning.ts';

export interface WrittenPrice {
  /** The portion, when the cell holds several prices. */
  label: string;
  figure: Figure;
}

const MAX_LENGTH = 200;
const USUAL_NAMES: Record<number, readonly string[]> = { 2: ['Half', 'Full'], 3: ['Small', 'Medium', 'Large'] };

export function usualPortionName(position: number, count: number): string {
  return USUAL_NAMES[count]?.[position] ?? `Size ${position + 1}`;
}

/** "110", or "Half 110". */
function parsePiece(piece: string, usualName: string): WrittenPrice | null {
  const bare = parseFigure(piece);
  if (bare) return { label: usualName, figure: bare };
  const [, label = '', rest = ''] = /^(\p{L}+)[ :=-]{1,3}(.+)$/u.exec(piece) ?? [];
  const figure = isSize(label) ? parseFigure(rest) : null;
  return figure && { label, figure };
}

/** One price, or several such as `110/229`. Empty when the cell gives none; null when it cannot be read. */
export function parsePriceCell(cell: string): WrittenPrice[] | null {
  if (isPlaceholder(cell)) return [];
  if (cell.length > MAX_LENGTH || !/\p{Nd}/u.test(cell)) return null;
  const figure = parseFigure(cell);
  if (figure) return [{ label: '', figure }];

  const pieces = cell.replace(/(?<=\d) ?\/-/g, '').split(/[/|]/);
  const isDate = /^\d\d?\/\d\d?\/(?:19|20)\d\d$/.test(cell);
  if (isDate || pieces.length < 2 || pieces.length > MENU_LIMITS.portionsPerItem) return null;
  const prices = pieces
    .map((piece, position) => ({ text: piece.trim(), name: usualPortionName(position, pieces.length) }))
    .filter(({ text }) => !isPlaceholder(text))
    .map(({ text, name }) => parsePiece(text, name));
  return prices.every((price) => price !== null) ? prices : null;
}

export function isPriceCell(cell: string): boolean {
  return (parsePriceCell(cell)?.length ?? 0) > 0;
}
