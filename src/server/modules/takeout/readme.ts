import { TABLES_LEFT_OUT } from './left-out.ts';
import type { ExportedTable } from './tables.ts';

function lineOf({ path, holds, leftOut }: ExportedTable): string {
  return `${path}\n    ${holds}.${leftOut.length > 0 ? ` Without: ${leftOut.join(', ')}.` : ''}`;
}

export function readmeOf(tables: readonly ExportedTable[], startedAt: string): string {
  return `Everything that this restaurant keeps in Pangat. The export began at ${startedAt}.

It was read while the restaurant could go on working, so what changed meanwhile may be in some files and not in others.
It holds guests' details and staff pay. It holds no password, PIN, token or key.

CSV files are UTF-8. Text that begins with = + - or @ has an apostrophe before it, so that a spreadsheet keeps it as text.

SHEETS, which Pangat can import again, in this order

menu.csv
    The menu that the outlets share.
customers.csv
    One row for each customer.
sales/<outlet>/sales-<part>-<currency>.csv
    One row for each line sold, imported history first. Refunds are below zero. "Line total with tax" adds up to the
    bills: each bill's tax, charges and rounding are shared over its lines by their value. Exact taxes, and the payments
    of bills made in Pangat, are in records/ledger.json. Staff meals and reissued invoices are only there.

PICTURES

pictures/<id>.<type>
    As listed in records/pictures.csv.

RECORDS, as they are stored

Amounts named "minor" are in hundredths, such as paise. Rates named "ppm" are in millionths, and quantities of stock in
millionths of a gram, millilitre or piece. Times are UTC, and those named "ms" count milliseconds from 1970.

${tables.map(lineOf).join('\n')}

LEFT OUT

${Object.entries(TABLES_LEFT_OUT)
  .map(([table, reason]) => `${table}: ${reason}.`)
  .join('\n')}
`;
}
