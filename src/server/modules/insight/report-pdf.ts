import { type Cells, type Column, formatValue, isFigure } from '../../../domain/reports/table.ts';
import type { TableView } from '../../../protocol/routes/report-catalogue.ts';
import {
  type Block,
  type Paragraph,
  type PdfDocument,
  paragraphs,
  type Row,
  type TextStyle,
} from '../../platform/pdf/document.ts';
import { headlinesInWords, type Printable, scopeInWords } from './wording.ts';

/** What fits across A4 beside the names, with amounts in crores. The rest follow in a table of their own. */
const COLUMNS_ACROSS = 5;

function across(...texts: Paragraph[][]): Row {
  return { cells: [{ share: 1, paragraphs: texts.flat() }] };
}

function tableBlocks(table: TableView, { currency }: Printable): Block[] {
  const [first, ...others] = table.columns;
  if (!first || table.rows.length === 0) return [];
  const pieces = Math.ceil(others.length / COLUMNS_ACROSS);
  const width = Math.ceil(others.length / pieces);
  const blocks = Array.from({ length: pieces }, (_, piece): Block => {
    const columns = [first, ...others.slice(piece * width, (piece + 1) * width)];
    const line = (style: TextStyle, textOf: (column: Column) => string): Row['cells'] =>
      columns.map((column) => ({
        share: column === first ? 3 : 2,
        ...(isFigure(column) && { align: 'right' as const }),
        paragraphs: paragraphs(style, textOf(column)),
      }));
    const row = (cells: Cells, isStrong: boolean): Row => ({
      cells: line(isStrong ? 'strong' : 'body', ({ key, type }) => formatValue(type, cells[key], currency)),
      ruled: true,
    });
    return {
      heading: { cells: line('label', ({ label }) => label), ground: 'shaded' },
      rows: [
        ...table.rows.map(({ cells, strong }) => row(cells, strong)),
        ...(table.total ? [row(table.total, true)] : []),
      ],
    };
  });
  return [{ rows: [across(paragraphs('name', table.title), paragraphs('note', table.description))] }, ...blocks];
}

export function reportPdf(report: Printable, nowMs: number): PdfDocument {
  const headlines = headlinesInWords(report).map(({ label, now, before }) => ({
    share: 1,
    paragraphs: [
      ...paragraphs('label', label),
      ...paragraphs('total', now),
      ...paragraphs('note', before && `Before: ${before}`),
    ],
  }));
  const blocks: Block[] = [
    { rows: [across(paragraphs('title', report.title), paragraphs('body', ...scopeInWords(report)))] },
    ...(headlines.length > 0 ? [{ rows: [{ cells: headlines, ground: 'shaded' as const }] }] : []),
    ...report.tables.flatMap((table) => tableBlocks(table, report)),
    ...(report.notes.length > 0 ? [{ rows: report.notes.map((note) => across(paragraphs('note', note))) }] : []),
  ];
  const author = report.outlets[0] ?? '';
  return { title: report.title, author, createdAtMs: nowMs, sections: [{ name: report.title, blocks }] };
}
