import { can } from '../../../domain/staff/permissions.ts';
import type { SheetToWrite } from '../../platform/files/write-sheet.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { allAccounts } from '../credit-accounts/accounts.ts';
import { statementOf } from '../credit-accounts/statement.ts';
import { STATEMENT_HEADER, statementSheet } from '../credit-accounts/statement-files.ts';
import { seesEverybody, timeRequest } from '../time/access.ts';
import { attendanceSheet } from '../time/attendance-sheet.ts';
import { csv, type File, type Row } from './archive.ts';
import type { Month } from './month.ts';
import { keepsJournalIn } from './settings.ts';

/** An account belongs to the restaurant, so its statement has every outlet's entries. */
async function* statements({ read, period, currency }: Month): AsyncGenerator<SheetToWrite> {
  for (const { id, name, ...account } of await read(allAccounts)) {
    if (account.currency !== currency || account.entry_count === 0) continue;
    try {
      const statement = await read((scope) => statementOf(scope, id, period, period.to));
      if (statement.lines.length > 0 || statement.opening_balance !== 0) yield statementSheet(statement);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'too_large') throw error;
      yield { name, header: STATEMENT_HEADER, rows: [[name, period.to, `Left out. ${error.message}`]] };
    }
  }
}

async function* attendance({ read, caller, nowMs, period, outlets, book }: Month): AsyncGenerator<SheetToWrite> {
  for (const { id, settings } of outlets.filter((outlet) => keepsJournalIn(book, outlet))) {
    const { name, header, rows } = await read(async (scope) =>
      attendanceSheet(await timeRequest({ scope, caller: { ...caller, outletId: id }, nowMs }), period),
    );
    yield { name, header: [...header, 'Outlet'], rows: rows.map((row) => [...row, settings.name]) };
  }
}

/** Sheets of one kind as one file, with only one of them in memory. Where there are none, there is no file. */
async function* joined(path: string, parts: AsyncGenerator<SheetToWrite>): AsyncGenerator<File> {
  const next = await parts.next();
  if (next.done) return;
  const first = next.value;
  async function* rows(): AsyncGenerator<Row> {
    yield* first.rows;
    for await (const part of parts) yield* part.rows;
  }
  yield [path, csv(first.header, rows())];
}

export async function* peopleFiles(month: Month): AsyncGenerator<File> {
  if (can(month.caller, 'accounts.read')) yield* joined('khata-statements.csv', statements(month));
  if (seesEverybody(month.caller)) yield* joined('attendance.csv', attendance(month));
}
