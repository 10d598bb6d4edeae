import type { Logger } from 'pino';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { REPORT_LIMITS, type ReportFormat } from '../../../domain/reports/catalogue.ts';
import type { Cells, Column, ValueType } from '../../../domain/reports/table.ts';
import type { TableView } from '../../../protocol/routes/report-catalogue.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { SheetToWrite, SheetValue } from '../../platform/files/write-sheet.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { Download } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import type { Services } from '../../platform/services.ts';
import { asDownload, moneyCell } from '../pay/files.ts';
import { reportPdf } from './report-pdf.ts';
import { type Printable, scopeInWords } from './wording.ts';

const UNITS: Partial<Record<ValueType, string>> = { percent: ' (%)', seconds: ' (seconds)' };

function headerOf({ columns }: TableView): string[] {
  return columns.map(({ label, type }) => label + (UNITS[type] ?? ''));
}

function rowsOf({ columns, rows, total }: TableView): SheetValue[][] {
  const cell = (cells: Cells, { key, type }: Column): SheetValue => {
    const value = cells[key] ?? null;
    return type === 'money' && typeof value === 'number' ? moneyCell(value) : value;
  };
  const all = [...rows.map(({ cells }) => cells), ...(total ? [total] : [])];
  return all.map((cells) => columns.map((column) => cell(cells, column)));
}

/** The first table starts at the top, where a program looks for it. An empty row comes before each further part. */
function reportSheet(report: Printable, name: string): SheetToWrite {
  const [first, ...others] = report.tables;
  const header = first ? headerOf(first) : [];
  const rows: SheetValue[][] = [
    ...(first ? rowsOf(first) : []),
    ...others
      .filter(({ rows }) => rows.length > 0)
      .flatMap((table) => [[], [table.title], headerOf(table), ...rowsOf(table)]),
    [],
    ...[report.title, ...scopeInWords(report), ...report.notes].map((text) => [text]),
  ];
  return { name, header, rows: rows.map((row) => [...row, ...header.slice(row.length).map(() => null)]) };
}

export function fitsPdf({ tables }: Printable): boolean {
  return sumBy(tables, ({ rows }) => rows.length) <= REPORT_LIMITS.pdfRows;
}

/** Call it outside any transaction: a PDF waits for a thread of its own. */
export async function reportFile(
  report: Printable,
  format: ReportFormat,
  { nowMs, log }: { nowMs: number; log: Logger },
): Promise<Download> {
  const name = `${report.report}-${report.from}-${report.to}`;
  if (format !== 'pdf') return asDownload(reportSheet(report, name), format);
  if (!fitsPdf(report)) {
    throw badInput('format', `A PDF holds at most ${REPORT_LIMITS.pdfRows} rows. Choose fewer dates, CSV or XLSX`);
  }
  const content = await renderPdf(reportPdf(report, nowMs), log);
  return { contentType: 'application/pdf', fileName: `${name}.pdf`, content };
}

interface FileAsked {
  services: Services;
  caller: Caller;
  query: { format: ReportFormat };
  nowMs: number;
}

/** Counted for each person, since every restaurant's invoices wait for the one thread that draws PDFs. */
export async function downloadOf(
  { services, caller, query, nowMs }: FileAsked,
  find: (scope: Scope) => Promise<Printable>,
): Promise<Download> {
  await attempt(services, { reportFile: caller.staffId });
  return reportFile(await services.database.report(caller.tenantId, find), query.format, { nowMs, log: services.log });
}
