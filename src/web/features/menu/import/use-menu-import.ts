import type { MenuField } from '../../../../domain/menu/import-fields.ts';
import { importMenu, MAX_IMPORT_BYTES, type MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { chosenBytes } from '../../../platform/chosen-file.ts';
import { api } from '../../../platform/session.ts';
import { type FileImporter, useFileImport } from '../../../platform/use-file-import.ts';

export type Mapping = Record<number, MenuField>;

export interface ImportRequest {
  file: File;
  sheet?: string;
  decimal?: string;
  mapping?: Mapping;
}

export interface MenuImporter extends FileImporter<ImportRequest, MenuImport> {
  /** How many items importing would add or change now. */
  changes: number;
}

async function send({ file, mapping, ...choices }: ImportRequest, dryRun: boolean): Promise<MenuImport> {
  const query = { ...choices, dry_run: dryRun, mapping: mapping && JSON.stringify(mapping) };
  return api.call(importMenu, { query, body: await chosenBytes(file, MAX_IMPORT_BYTES) });
}

export function useMenuImport(onImported: (result: MenuImport) => void): MenuImporter {
  const importer = useFileImport(send, onImported);
  const { created = 0, updated = 0 } = importer.outcome ?? {};
  return { ...importer, changes: created + updated };
}
