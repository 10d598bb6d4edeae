import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';

export const paise = (major) => Math.round(Number(major) * 100);
export const added = (rows, field) => rows.reduce((total, row) => total + paise(row[field]), 0);

/** The month-end zip as its reader meets it. */
export function openPack(bytes) {
  const files = unzipSync(new Uint8Array(bytes));
  const text = (name) => Buffer.from(files[name]).toString();
  const rows = (name) => parse(text(name), { columns: true, bom: true });
  return {
    names: Object.keys(files),
    text,
    rows,
    /** Debits less credits in the journal, in minor units, of the ledgers that match. */
    balance(name) {
      const lines = rows('journal.csv').filter(({ Ledger }) => (name.test ? name.test(Ledger) : name === Ledger));
      return added(lines, 'Debit') - added(lines, 'Credit');
    },
  };
}
