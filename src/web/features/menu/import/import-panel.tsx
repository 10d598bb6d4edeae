import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { FileDrop } from '../../../ui/file-drop.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { ColumnMapping } from './column-mapping.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ColumnsQuestion, DecimalQuestion } from './questions.tsx';
import type { ImportRequest, MenuImporter } from './use-menu-import.ts';

/** The refusals that the owner settles by answering. Any other is the file's own fault. */
const QUESTIONS: Record<string, 'decimal' | 'columns'> = {
  ambiguous_decimal: 'decimal',
  columns_not_found: 'columns',
  invalid_mapping: 'columns',
};

export function ImportPanel({ importer }: { importer: MenuImporter }): ReactElement {
  const { request, reading, isReading, refusal, read } = importer;
  return (
    <div className="grid grid-cols-1 gap-4">
      <FileDrop
        label="Menu file"
        accept=".csv,.tsv,.txt,.xlsx"
        hint={!request && 'CSV, TSV or Excel (XLSX). Names and prices are enough; other columns are recognised too.'}
        fileName={request?.file.name}
        busy={isReading}
        error={refusal && !QUESTIONS[refusal.code] ? refusal.message : null}
        onFile={(file) => read({ file })}
      />
      {request && <Choices request={request} importer={importer} />}
      {reading && !refusal && <ImportPreview reading={reading} className={clsx(isReading && 'opacity-60')} />}
    </div>
  );
}

function Choices({ request, importer }: { request: ImportRequest; importer: MenuImporter }): ReactElement {
  const { sheets, reading, refusal, read } = importer;
  const question = refusal && QUESTIONS[refusal.code];
  const sheet = request.sheet ?? reading?.sheet ?? undefined;
  return (
    <>
      {sheets.length > 1 && (
        <SelectField
          label="Sheet"
          options={sheets.map((name) => ({ value: name, label: name }))}
          value={sheet}
          onChange={({ target }) => read({ file: request.file, sheet: target.value })}
          className="sm:max-w-xs"
        />
      )}
      {(question === 'decimal' || request.decimal) && (
        <DecimalQuestion value={request.decimal} onChange={(decimal) => read({ ...request, decimal })} />
      )}
      {!reading && (question === 'columns' || request.mapping) && (
        <ColumnsQuestion
          refused={question === 'columns' && request.mapping !== undefined}
          onChange={(mapping) => read({ ...request, mapping })}
        />
      )}
      {reading && (
        <ColumnMapping
          columns={reading.columns}
          mapping={request.mapping}
          fault={question === 'columns' ? 'Choose one column for the item name, and at least one for the price.' : null}
          onChange={(mapping) => read({ ...request, sheet, mapping })}
        />
      )}
    </>
  );
}
