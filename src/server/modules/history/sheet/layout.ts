import { SALES_FIELDS_OF_SEVERAL_COLUMNS } from '../../../../domain/history/import-fields.ts';
import { parseDate } from '../../../platform/files/dates.ts';
import { parseFigure } from '../../../platform/files/figures.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { findHeader } from '../../../platform/files/find-header.ts';
import { checkMapping, type SampledColumn, sampleColumns } from '../../../platform/files/headings.ts';
import { type LongSheet, sheetsToTry } from '../../../platform/files/read-sheets.ts';
import { filledCells, type Row } from '../../../platform/files/table.ts';
import type { Catalogue } from './catalogue.ts';
import { headingOf, type Suggested } from './headings.ts';
import { recogniseColumns } from './recognise-columns.ts';
import type { SalesFileOptions } from './sales-file.ts';

const SHEETS_TRIED = 30;
const SAMPLE_ROWS = 500;

/** Where a sheet keeps its sales. */
export interface Layout {
  sheet: LongSheet;
  header: Row | null;
  /** Rows before this are titles and the header. */
  firstRow: number;
  columns: SampledColumn[];
  fields: Map<SampledColumn, Suggested>;
  /** Those that were known by what they hold, and not by their heading. */
  guessed: SampledColumn[];
}

export function columnsFor({ columns, fields }: Layout, ...wanted: Suggested[]): SampledColumn[] {
  return columns.filter((column) => wanted.includes(fields.get(column) ?? 'ignore'));
}

function isValue(cell: string): boolean {
  return parseFigure(cell) !== null || parseDate(cell) !== null;
}

function namesColumns(cells: readonly string[]): boolean {
  if (cells.some(isValue)) return false;
  const fields = new Set(cells.flatMap((cell) => headingOf(cell)?.field ?? []));
  return fields.size >= 3 || (fields.size === 2 && (fields.has('item') || fields.has('code')));
}

function findLayout(sheet: LongSheet, { mapping = {} }: SalesFileOptions, catalogue: Catalogue): Layout {
  const { header, body } = findHeader(sheet.rows, { isValue, namesColumns });
  const sample = body.filter((row) => filledCells(row).length > 1).slice(0, SAMPLE_ROWS);
  const columns = sampleColumns(header, sample);
  const firstRow = body[0]?.number ?? Number.POSITIVE_INFINITY;
  return { sheet, header, firstRow, columns, ...recogniseColumns(columns, mapping, catalogue) };
}

/** A sheet of dated lines beats a summary of the same sales. */
function likelihood(layout: Layout): number {
  const has = (...fields: Suggested[]): number => Math.min(columnsFor(layout, ...fields).length, 1);
  return 4 * has('item', 'code') + 2 * has('date') + has('order') - layout.guessed.length / 4;
}

/** The sheet asked for, or the likeliest. */
export function chooseLayout(sheets: readonly LongSheet[], options: SalesFileOptions, catalogue: Catalogue): Layout {
  const layout = sheetsToTry(sheets, options.sheet)
    .slice(0, SHEETS_TRIED)
    .map((sheet) => findLayout(sheet, options, catalogue))
    .reduce((best, each) => (likelihood(each) > likelihood(best) ? each : best));
  if (layout.firstRow === Number.POSITIVE_INFINITY) {
    throw new FileError('no_rows', 'The file has a header and no sales under it.');
  }
  checkMapping(options.mapping ?? {}, layout.columns.length, SALES_FIELDS_OF_SEVERAL_COLUMNS);
  return layout;
}

export function requireColumns(layout: Layout, { date }: SalesFileOptions): void {
  if (columnsFor(layout, 'item', 'code').length === 0) {
    const message =
      'No column says what was sold. Export one row for each item sold, with a column headed Item, ' +
      'or send a mapping such as {"0":"date","1":"item","2":"price"}.';
    throw new FileError('columns_not_found', message, 422, 'mapping');
  }
  if (columnsFor(layout, 'date').length === 0 && date === undefined) {
    const message = 'The file has no dates. Send date=YYYY-MM-DD to put all of its sales on one business date.';
    throw new FileError('no_dates', message, 422, 'date');
  }
}
