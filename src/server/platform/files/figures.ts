import { isCurrencyMark, isRupeeMark } from './currency-marks.ts';
import { FileError } from './file-error.ts';
import { quoted } from './table.ts';

export type DecimalStyle = 'point' | 'comma';

/** A written number as plain decimal text under each decimal style; null where that style cannot have written it. */
export interface Figure extends Record<DecimalStyle, string | null> {
  text: string;
  negative: boolean;
  hasCurrency: boolean;
}

const MAX_LENGTH = 48;
/** The zero of each script whose digits are read: Arabic, Persian, nine Indian scripts and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50];
const TRAILING_WORDS = /(?:\s?\/\s?[-=]|[.,][-–]{1,2}|\s(?:only|each)|\s?(?:\/\s?|per )(?:kg|kilo|pc|piece|plate))$/i;
const GROUPED = /^[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d{2})+_\d{3})$/;

function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  return zero === undefined ? digit : String(code - zero);
}

/** Nobody types ten decimals: 8.9000000000000004 is a float that was printed in full. */
function withoutNoise(whole: string, fraction: string): [string, string] {
  if (fraction.length < 10) return [whole, fraction];
  const digits = String((BigInt(whole + fraction.slice(0, 6)) + 5n) / 10n).padStart(6, '0');
  return [digits.slice(0, -5), digits.slice(-5)];
}

/** 1.25E+02 becomes 125.0000: four decimals at least, so that they cannot pass for thousands. */
function withoutExponent(_: string, whole: string, fraction: string | undefined, exponent: string): string {
  const point = whole.length + Number(exponent);
  const digits = `${'0'.repeat(Math.max(1 - point, 0))}${whole}${fraction ?? ''}`.padEnd(point, '0');
  const cut = Math.max(point, 1);
  return `${digits.slice(0, cut)}.${digits.slice(cut).padEnd(4, '0')}`;
}

function readAs(digits: string, decimalMark: string): string | null {
  const [written = '', decimals = '', ...more] = digits.split(decimalMark);
  const grouped = written.replace(/\D/g, '_');
  if (more.length > 0 || /\D/.test(decimals) || (grouped.includes('_') && !GROUPED.test(grouped))) return null;
  const [whole, fraction] = withoutNoise(grouped.replaceAll('_', '') || '0', decimals);
  const kept = fraction.replace(/0+$/, '');
  return kept === '' ? whole : `${whole}.${kept}`;
}

/** Reads `₹1,23,456.50`, `Rs. 120/-`, `8,90 €`, `8€90` and the like. Null for anything else, such as `200 ml`. */
export function parseFigure(text: string): Figure | null {
  if (text.length > MAX_LENGTH) return null;
  const plain = text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
    .replace(/^'/, '')
    .replace(/^(\d+)(?:[.,](\d+))?e([+-]?\d\d?)$/i, withoutExponent)
    .replace(/^(\d+)€(\d\d)$/, '$1,$2€')
    .replace(/^(\p{Sc}?)(?=[.,]\d)/u, '$1 0')
    .replace(TRAILING_WORDS, '');
  const [, before = '', digits, after = ''] = /^(\D*)(\d(?:[\d.,'’ ]*\d)?)(\D*)$/.exec(plain) ?? [];
  if (digits === undefined) return null;
  const marks = `${before} ${after}`.split(/[\s.()+\-−–]+/).filter((mark) => mark !== '');
  // Saving as Windows-1252 turns a rupee sign into a question mark.
  if (!marks.every((mark) => isCurrencyMark(mark) || (mark === '?' && after === ''))) return null;

  const [point, comma] = [readAs(digits, '.'), readAs(digits, ',')];
  if (point === null && comma === null) return null;
  // Nobody writes rupees or pounds with a decimal comma and three decimals.
  const pointOnly = point !== null && point !== comma && marks.some((mark) => isRupeeMark(mark) || mark === '£');
  const negative = /[-−–(]/.test(before) || /^[-−]/.test(after);
  return { text, negative, hasCurrency: marks.length > 0, point, comma: pointOnly ? null : comma };
}

/** The style that figures show, when those that show one agree. */
export function decimalStyleOf(figures: readonly Figure[]): DecimalStyle | undefined {
  const point = figures.some((figure) => figure.comma === null);
  const comma = figures.some((figure) => figure.point === null);
  if (point === comma) return undefined;
  return point ? 'point' : 'comma';
}

/** Plain decimal text, without its sign. The style matters only for a figure that reads both ways. */
export function settleFigure(figure: Figure, style: DecimalStyle | undefined, rowNumber: number): string {
  const { point, comma } = figure;
  if (point === null || comma === null || point === comma) return point ?? comma ?? '';
  if (style) return style === 'point' ? point : comma;
  const message =
    `Row ${rowNumber}: ${quoted(figure.text)} could be ${point} or ${comma}, and nothing in the file settles it. ` +
    `Send decimal=point for ${point} or decimal=comma for ${comma}.`;
  throw new FileError('ambiguous_decimal', message, 422, 'decimal');
}
