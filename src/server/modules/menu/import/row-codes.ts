import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { cellAt, isPlaceholder, type Row } from '../../../platform/files/table.ts';
import { wordsOf } from '../../../platform/files/words.ts';
import type { Column } from './column-profile.ts';
import { headerHas } from './header-meaning.ts';
import type { Layout } from './layout.ts';

/** A serial number counts rows, and no sale refers to it. */
function namesAnId(header: string): boolean {
  const words = wordsOf(header);
  if (headerHas(header, 'category') || headerHas(header, 'other') || headerHas(header, 'tax')) return false;
  const isNumbered = headerHas(header, 'item') && headerHas(header, 'id');
  return isNumbered || headerHas(header, 'code') || words.some((word) => ['id', 'guid', 'uuid'].includes(word));
}

/** Reads the id that the file gives each row, from the first column of ids in which none comes twice. */
export function codeReader({ columns, body, fields, isExport }: Layout): (row: Row) => string | undefined {
  const codeIn = (row: Row, index: number): string | undefined => {
    const cell = cellAt(row, index);
    return isPlaceholder(cell) || cell.length > IMPORT_LIMITS.codeLength ? undefined : cell;
  };
  // A short code is kept on its item anyway, so another column of ids comes first.
  const isShortCode = (column: Column): number => Number(fields.get(column) === 'short_code');
  const column = columns
    .toSorted((a, b) => isShortCode(a) - isShortCode(b))
    .find(({ header, index }) => {
      const codes = isExport || !namesAnId(header) ? [] : body.flatMap((row) => codeIn(row, index) ?? []);
      return codes.length > 0 && new Set(codes).size === codes.length;
    });
  return (row) => column && codeIn(row, column.index);
}
