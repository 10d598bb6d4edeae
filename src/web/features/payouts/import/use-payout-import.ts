import { PAYOUT_LIMITS } from '../../../../domain/payouts/limits.ts';
import type { PayoutField } from '../../../../domain/payouts/sheet-fields.ts';
import { importPayoutSheet, type PayoutImport } from '../../../../protocol/routes/payouts.ts';
import { chosenBytes } from '../../../platform/chosen-file.ts';
import { api } from '../../../platform/session.ts';
import { type FileImporter, useFileImport } from '../../../platform/use-file-import.ts';

const NAME_LENGTH = 200;

export type Choice = 'platform' | 'sheet' | 'store' | 'decimal' | 'date_order';

export interface ImportRequest extends Partial<Record<Choice, string>> {
  file: File;
  mapping?: Record<number, PayoutField>;
}

export type PayoutImporter = FileImporter<ImportRequest, PayoutImport>;

async function send({ file, mapping, ...choices }: ImportRequest, dryRun: boolean): Promise<PayoutImport> {
  const name = file.name.slice(0, NAME_LENGTH).toWellFormed();
  const query = { ...choices, name, dry_run: dryRun, mapping: mapping && JSON.stringify(mapping) };
  return api.call(importPayoutSheet, { query, body: await chosenBytes(file, PAYOUT_LIMITS.sheetBytes) });
}

export function usePayoutImport(onImported: (result: PayoutImport) => void): PayoutImporter {
  return useFileImport(send, onImported);
}
