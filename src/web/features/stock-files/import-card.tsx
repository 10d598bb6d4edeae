import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { PERMISSIONS } from '../../../domain/staff/permissions.ts';
import { FILE_COLUMNS, STOCK_FILE_LIMITS, type StockFileKind } from '../../../domain/stock-files/fields.ts';
import { STOCK_FILES, type StockImport } from '../../../protocol/routes/stock-files.ts';
import { chosenBytes } from '../../platform/chosen-file.ts';
import { useCan } from '../../platform/office.ts';
import { api } from '../../platform/session.ts';
import { useFileImport } from '../../platform/use-file-import.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { FileDrop } from '../../ui/file-drop.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { ColumnMapping, type Mapping } from '../../ui/import/column-mapping.tsx';
import { dateOrderQuestion, decimalQuestion, Questions, sheetQuestion } from '../../ui/import/questions.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import { KINDS } from './kinds.ts';
import { countsText, Preview } from './preview.tsx';

interface ImportRequest extends Partial<Record<'sheet' | 'decimal' | 'date_order', string>> {
  file: File;
  mapping?: Mapping<string>;
}

function Done({ kind, result }: { kind: StockFileKind; result: StockImport }): ReactElement {
  const { label, page } = KINDS[kind];
  const { created, updated, skipped_count: skipped } = result;
  const onwards = (
    <Link to={page.path} className={buttonClass({ size: 'sm' })}>
      {page.label}
    </Link>
  );
  return (
    <Notice tone="ok" title={`${label} imported`} action={onwards}>
      {countsText({ added: created, updated })}.
      {skipped > 0 &&
        ` ${counted(skipped, 'row')} skipped: mend the file and import it again, and nothing is added twice.`}
    </Notice>
  );
}

export function ImportCard({ kind }: { kind: StockFileKind }): ReactElement {
  const { label, noun, advice } = KINDS[kind];
  const endpoint = STOCK_FILES[kind].import;
  const mayImport = useCan(endpoint.access);
  const [result, setResult] = useState<StockImport | null>(null);
  const importer = useFileImport(
    async ({ file, mapping, ...choices }: ImportRequest, dryRun) => {
      const query = { ...choices, dry_run: dryRun, mapping: mapping && JSON.stringify(mapping) };
      return api.call(endpoint, { query, body: await chosenBytes(file, STOCK_FILE_LIMITS.bytes) });
    },
    (imported: StockImport) => {
      setResult(imported);
      importer.clear();
    },
  );
  const { request, sheets, reading, outcome, isReading, refusal, read, save } = importer;
  const changes = outcome ? outcome.created + outcome.updated : 0;
  const isAsked = (name: string): boolean => refusal?.fields[name] !== undefined;
  const sheet = request?.sheet ?? reading?.sheet ?? undefined;

  if (!mayImport) {
    const description = `Importing is for those who may ${PERMISSIONS[endpoint.access].does}. You can still export.`;
    return (
      <Card>
        <EmptyState icon={Lock} title={`You may not import ${label.toLowerCase()}`} description={description} />
      </Card>
    );
  }
  return (
    <Card title={`Import ${label.toLowerCase()}`} description={advice}>
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (request && changes > 0) save.mutate(request);
        }}
      >
        {result && !request && <Done kind={kind} result={result} />}
        <FileDrop
          label={`${label} file`}
          accept=".csv,.tsv,.txt,.xlsx"
          hint={!request && 'Excel (XLSX), CSV or TSV.'}
          fileName={request?.file.name}
          busy={isReading}
          error={refusal && !isAsked('decimal') && !isAsked('date_order') ? refusal.message : null}
          onFile={(file) => read({ file })}
        />
        {request && (
          <Questions
            questions={[
              sheetQuestion(sheets, sheet),
              decimalQuestion(isAsked('decimal')),
              dateOrderQuestion(isAsked('date_order')),
            ]}
            answers={request}
            onAnswer={(name, value) =>
              read({ ...(name === 'sheet' ? { file: request.file } : request), [name]: value })
            }
          />
        )}
        {request && reading && (
          <ColumnMapping<string>
            columns={reading.columns}
            labels={{ ...FILE_COLUMNS[kind], ignore: 'Leave out' }}
            lacking={reading.needs}
            mapping={request.mapping}
            onChange={(mapping) => read({ ...request, sheet, mapping })}
          />
        )}
        {reading?.needs.length === 0 && !refusal && <Preview reading={reading} noun={noun} />}
        <FormFailure error={save.error} />
        {request && (
          <div className="flex justify-end gap-2">
            <Button onClick={importer.clear}>Cancel</Button>
            <Button type="submit" variant="primary" busy={save.isPending} disabled={changes === 0}>
              {changes === 0 ? 'Import' : `Import ${counted(changes, noun)}`}
            </Button>
          </div>
        )}
      </form>
    </Card>
  );
}
