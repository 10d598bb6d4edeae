import type { ReactElement, ReactNode } from 'react';
import type { FileImporter } from '../../platform/use-file-import.ts';
import { FileDrop } from '../../ui/file-drop.tsx';
import { ColumnMapping, type Mapping } from '../../ui/import/column-mapping.tsx';
import { type Question, Questions, sheetQuestion } from '../../ui/import/questions.tsx';
import { Notice } from '../../ui/notice.tsx';
import { withoutParameter } from './words.ts';

export interface FileRequest<Field extends string> {
  file: File;
  sheet?: string | undefined;
  mapping?: Mapping<Field>;
}

interface Layout<Field extends string> {
  sheets: string[];
  sheet: string | null;
  columns: { index: number; header: string; field: Field; samples: string[] }[];
}

interface FileChoicesProps<Field extends string, Name extends string> {
  importer: Pick<
    FileImporter<FileRequest<Field> & Partial<Record<Name, string>>, Layout<Field>>,
    'request' | 'reading' | 'refusal' | 'isReading'
  >;
  onChange: (request: FileRequest<Field>) => void;
  label: string;
  hint: string;
  labels: Partial<Record<Field | 'ignore', string>>;
  several: readonly Field[];
  /** The one without which no row can be read. */
  essential: Field;
  questions: readonly Question<Name>[];
  isSaving: boolean;
  /** Further questions. */
  children?: ReactNode;
}

/** The file, what it leaves open, and what its columns hold. */
export function FileChoices<Field extends string, Name extends string>(
  props: FileChoicesProps<Field, Name>,
): ReactElement {
  const { importer, onChange, label, hint, labels, several, essential, questions, isSaving, children } = props;
  const { request, reading, refusal, isReading } = importer;
  // A refusal says how far the reading got, so that the columns can be put right.
  const layout = refusal?.data.columns ? (refusal.data as unknown as Layout<Field>) : reading;
  const isFileAtFault = refusal !== null && (refusal.fields.file !== undefined || !refusal.data.columns);

  /** Only what the person changed is sent, so that the figures still settle the other columns. */
  function remap(all: Mapping<Field>): void {
    const shown = (index: number): string | undefined => request?.mapping?.[index] ?? layout?.columns[index]?.field;
    const changed = Object.entries(all).filter(([index, field]) => field !== shown(Number(index)));
    if (request) onChange({ ...request, mapping: { ...request.mapping, ...Object.fromEntries(changed) } });
  }

  function answer(name: Name | 'sheet', value: string): void {
    if (request) onChange(name === 'sheet' ? { file: request.file, sheet: value } : { ...request, [name]: value });
  }

  return (
    <fieldset disabled={isSaving} className="grid min-w-0 grid-cols-1 gap-4">
      <FileDrop
        label={label}
        accept=".csv,.tsv,.txt,.xlsx"
        hint={request ? isReading && 'Reading the file…' : hint}
        fileName={request?.file.name}
        busy={isReading}
        error={isFileAtFault ? withoutParameter(refusal.message) : null}
        onFile={(file) => onChange({ file })}
      />
      {refusal && !isFileAtFault && <Notice tone="warn">{withoutParameter(refusal.message)}</Notice>}
      {request && (
        <Questions<Name | 'sheet'>
          questions={[sheetQuestion(layout?.sheets ?? [], layout?.sheet), ...questions]}
          answers={request as Partial<Record<Name | 'sheet', string>>}
          onAnswer={answer}
        />
      )}
      {children}
      {request && layout && (
        <ColumnMapping
          columns={layout.columns}
          labels={labels}
          takesSeveral={(field) => several.includes(field)}
          lacking={refusal?.code === 'columns_not_found' ? [essential] : []}
          mapping={request.mapping}
          onChange={remap}
        />
      )}
    </fieldset>
  );
}
