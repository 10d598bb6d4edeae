import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { FileDrop } from '../../../ui/file-drop.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { ColumnMapping } from './column-mapping.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ColumnsQuestion, DecimalQuestion } from './questions.tsx';
import type { MenuImporter } from './use-menu-import.ts';

export function ImportPanel({ importer }: { importer: MenuImporter }): ReactElement {
  const { request, reading, isReading, refusal, read } = importer;
  const needsDecimal = refusal?.code === 'ambiguous_decimal';
  const needsColumns = refusal?.code === 'columns_not_found';
  const isMappingFault = needsColumns || refusal?.code === 'invalid_mapping';
  return (
    <div className="grid grid-cols-1 gap-4">
      <FileDrop
        label="Menu file"
        accept=".csv,.tsv,.txt,.xlsx"
        hint={!request && 'CSV, TSV or Excel (XLSX). Names and prices are enough; other columns are recognised too.'}
        fileName={request?.file.name}
        busy={isReading}
        error={needsDecimal || isMappingFault ? null : refusal?.message}
        onFile={(file) => read({ file })}
      />
      {request && (needsDecimal || request.decimal) && (
        <DecimalQuestion value={request.decimal} onChange={(decimal) => read({ ...request, decimal })} />
      )}
      {request && !reading && (needsColumns || request.mapping) && (
        <ColumnsQuestion
          refused={isMappingFault && !!request.mapping}
          onChange={(mapping) => read({ ...request, mapping })}
        />
      )}
      {request && reading && (
        <>
          {reading.sheets.length > 1 && (
            <SelectField
              label="Sheet"
              options={reading.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
              value={request.sheet ?? reading.sheet ?? ''}
              error={
                request.sheet !== reading.sheet && !request.mapping && needsColumns
                  ? 'This sheet has no names and prices.'
                  : null
              }
              onChange={({ target }) => read({ file: request.file, sheet: target.value })}
              className="sm:max-w-xs"
            />
          )}
          {(request.sheet ?? reading.sheet) === reading.sheet && (
            <ColumnMapping
              columns={reading.columns}
              mapping={request.mapping}
              fault={isMappingFault ? 'Choose one column for the item name, and at least one for the price.' : null}
              onChange={(mapping) => read({ ...request, sheet: reading.sheet ?? undefined, mapping })}
            />
          )}
          {!refusal && <ImportPreview reading={reading} className={clsx(isReading && 'opacity-60')} />}
        </>
      )}
    </div>
  );
}
