import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { takesSeveralColumns } from '../../../../domain/menu/import-fields.ts';
import { FieldError } from '../../../ui/field.tsx';
import { FileDrop } from '../../../ui/file-drop.tsx';
import { ColumnMapping } from '../../../ui/import/column-mapping.tsx';
import { decimalQuestion, Questions, sheetQuestion } from '../../../ui/import/questions.tsx';
import { ColumnsQuestion } from './columns-question.tsx';
import { ImportPreview } from './import-preview.tsx';
import type { ImportRequest, MenuImporter } from './use-menu-import.ts';
import { FIELD_LABELS } from './words.ts';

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
      <Questions
        questions={[sheetQuestion(sheets, sheet), decimalQuestion(question === 'decimal')]}
        answers={request}
        onAnswer={(name, value) => read({ ...(name === 'sheet' ? { file: request.file } : request), [name]: value })}
      />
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
          labels={FIELD_LABELS}
          takesSeveral={takesSeveralColumns}
          onChange={(mapping) => read({ ...request, sheet, mapping })}
        />
      )}
      {reading && question === 'columns' && (
        <FieldError>Choose one column for the item name, and at least one for the price.</FieldError>
      )}
    </>
  );
}
