// Takes apart what people write in a cell. It knows no ingredient, and settles no decimal mark.
import { measureNamed } from '../../../../domain/stock/units.ts';
import { type Figure, parseFigure } from '../../../platform/files/figures.ts';

export interface Amount {
  figure: Figure;
  /** A fraction is `figure` over this. */
  over: number;
  /** Whatever follows the number. */
  unit: string;
}

export interface WrittenPack {
  /** Empty for a size alone. */
  name: string;
  size: Amount;
}

const CONTAINER =
  /^(?:bag|barrel|block|bottle|box|btl|bunch|bundle|can|carton|case|crate|cup|cylinder|drum|jar|keg|loaf|pack|packet|peg|pint|pkt|pouch|roll|sachet|sack|sheet|slab|slice|tin|tray|tub)(?:e?s)?\.?$/i;
const LONGEST = 120;

export function isContainer(word: string): boolean {
  return CONTAINER.test(word);
}

/** "Tins" becomes "tin". */
export function containerName(word: string): string {
  return isContainer(word) ? word.toLowerCase().replace(/(?:(?<=x|ch)es|s)?\.?$/, '') : word;
}

/** "250 gm", "1,5 kg", "1 ½ tins", "2 x 15 l tin". */
export function splitAmount(cell: string): Amount | null {
  if (cell.length > LONGEST) return null;
  const text = cell.replace(/[¼-¾⅐-⅞]/g, (part) => ` ${part.normalize('NFKC')}`).trim();
  const fraction = /^(?:(\d{1,4})[ -]+)?(\d)[/⁄]([2-8])(?![\d/.,])\s*(.*)$/.exec(text);
  const [, whole = '0', top = '', over = '1', rest] = fraction ?? [];
  if (fraction && Number(top) >= Number(over)) return null;
  const [, number = '', unit = ''] = fraction
    ? ['', String(Number(whole) * Number(over) + Number(top)), rest]
    : (/^('?[-−(+]?[.,]?\p{Nd}(?:[\p{Nd}.,'’ ]*\p{Nd})?(?:e[+-]?\d+)?[-)]?(?!\p{Nd}))[\s.]*(.*)$/iu.exec(text) ?? []);
  // The hyphen of "15-l tin" is no minus sign.
  const figure = parseFigure(unit === '' ? number : number.replace(/-$/, ''));
  if (!figure || /^[^\p{L}×*]/u.test(unit)) return null;
  return { figure, over: Number(over), unit: unit.replace(/^[x×*]\s*(?=\d)/i, '') };
}

/** "tin = 15 l", "15 l tin", "Tin of 15 Ltr", "bottle (750 ml)", "750ml". */
export function splitPack(text: string): WrittenPack | null {
  const [, named, stated] = /^(?:1 )?(.+?)\s*[=:]\s*([^=]+)$/.exec(text) ?? [];
  const leading = named === undefined ? splitAmount(text.replace(/^1 (?=\p{L}+ (?:of |\())/u, '')) : null;
  if (leading) {
    const [unit = '', ...name] = leading.unit.split(/[\s/]+/);
    if (unit === '') return null;
    return { name: containerName(name.join(' ').replace(/^per /i, '')), size: { ...leading, unit } };
  }
  const [, name = named, rest = stated] = (!named && /^(?:1 )?(\D+?)(?: of)?[\s(-]+(\d[^()]*)\)?$/i.exec(text)) || [];
  const size = splitAmount(rest ?? '');
  return name && size ? { name: named ?? containerName(name), size } : null;
}

/** The "l" of "15 l tin", where the tin only says what the litres are in. */
export function measureBeforeContainer(unit: string): string | null {
  const [measure = '', container = '', more] = unit.split(/\s+/);
  return more === undefined && isContainer(container) ? measureNamed(measure) : null;
}

/** "₹320/kg", "1,800 per tin", "Rs. 45/-". */
export function splitPrice(cell: string): { figure: Figure; per: string } | null {
  const [, price = cell, per = ''] = /^(.*\d.*?)\s*(?:\/\s*|\bper\s+)([\p{L}\d].*)$/iu.exec(cell) ?? [];
  const figure = parseFigure(price);
  return figure && { figure, per };
}

export function packTexts(cell: string): string[] {
  return cell
    .split(cell.includes('=') && !/=.*,\s.*=/.test(cell) ? /;/ : /[;|]|,\s/)
    .map((text) => text.trim())
    .filter(Boolean);
}
