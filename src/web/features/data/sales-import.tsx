import { type ReactElement, useState } from 'react';
import {
  type PriceMeaning,
  SALES_FIELDS_OF_SEVERAL_COLUMNS,
  type SalesField,
} from '../../../domain/history/import-fields.ts';
import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { importSales, listSalesImports, type SalesReading } from '../../../protocol/routes/history.ts';
import { MAX_IMPORT_BYTES } from '../../../protocol/routes/menu-files.ts';
import { chosenBytes } from '../../platform/chosen-file.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { type FileImporter, useFileImport } from '../../platform/use-file-import.ts';
import { Button } from '../../ui/button.tsx';
import { dateOrderQuestion, decimalQuestion, type Question } from '../../ui/import/questions.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import { TextField } from '../../ui/text-field.tsx';
import { FileChoices, type FileRequest } from './file-choices.tsx';
import { ImportFrame } from './import-frame.tsx';
import { ImportResult } from './import-result.tsx';
import { PROGRESS_EVERY_MS } from './past-imports.tsx';
import { Progress } from './progress.tsx';
import { SalesPreview } from './sales-preview.tsx';
import { datesText, SALES_LABELS } from './words.ts';

interface Answers {
  decimal?: 'point' | 'comma';
  date_order?: 'day_first' | 'month_first';
  price_is?: PriceMeaning;
  tax_included?: 'true' | 'false';
  date?: string;
}

type SalesRequest = FileRequest<SalesField> & Answers;
type Importer = FileImporter<SalesRequest, SalesReading>;

function nameToKeep(file: File): string {
  return file.name
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, MENU_LIMITS.nameLength)
    .toWellFormed()
    .trim();
}

async function send(
  { file, mapping, tax_included: tax, ...answers }: SalesRequest,
  dryRun: boolean,
): Promise<SalesReading> {
  const query = {
    ...{ ...answers, dry_run: dryRun, file_name: nameToKeep(file), mapping: mapping && JSON.stringify(mapping) },
    tax_included: tax && tax === 'true',
  };
  return api.call(importSales, { query, body: await chosenBytes(file, MAX_IMPORT_BYTES) });
}

function questionsOf({ refusal, reading }: Importer): Question<keyof Answers>[] {
  const isAsked = (name: keyof Answers): boolean => refusal?.fields[name] !== undefined;
  const taxIncluded = reading?.tax_included ?? null;
  return [
    dateOrderQuestion(isAsked('date_order')),
    decimalQuestion(isAsked('decimal')),
    {
      ...{ name: 'price_is', label: 'What does the price column hold?', isAsked: isAsked('price_is') },
      options: [
        { value: 'unit', label: 'The price of one' },
        { value: 'line_total', label: "The whole line's total" },
      ],
    },
    {
      ...{ name: 'tax_included', label: 'Do the amounts include the tax?', isAsked: taxIncluded !== null },
      found: String(taxIncluded ?? ''),
      options: [
        { value: 'false', label: 'No, tax came on top' },
        { value: 'true', label: 'Yes, tax is inside them' },
      ],
    },
  ];
}

function DateQuestion({ importer: { request, refusal, read } }: { importer: Importer }): ReactElement | null {
  if (!request || (request.date === undefined && refusal?.fields.date === undefined)) return null;
  return (
    <TextField
      type="date"
      label="On which date were these sold?"
      className="sm:max-w-xs"
      defaultValue={request.date}
      // While a year is being typed, it is 0002 and then 0020.
      onChange={({ target }) => /^2\d{3}-/.test(target.value) && read({ ...request, date: target.value })}
    />
  );
}

/** Any server can answer, since progress is kept with the import. */
function Importing({ file }: { file: File }): ReactElement {
  const { data } = useList(listSalesImports, undefined, { refetchInterval: PROGRESS_EVERY_MS, staleTime: 0 });
  const own = data?.find((one) => one.file_name === nameToKeep(file) && one.state === 'running');
  const [done, setDone] = useState<number | null>(null);
  if (own && own.progress !== done) setDone(own.progress);
  return <Progress label={done === null ? 'Reading the file' : 'Importing. You can go on selling'} done={done} />;
}

function SalesForm({ importer }: { importer: Importer }): ReactElement {
  const { request, outcome, save, read } = importer;
  return (
    <>
      <FileChoices
        importer={importer}
        onChange={read}
        label="Sales file"
        hint="CSV, TSV or Excel (XLSX) of up to 50 MB, with a row for each item sold. Use the item-wise or item detail report."
        labels={SALES_LABELS}
        several={SALES_FIELDS_OF_SEVERAL_COLUMNS}
        essential="item"
        questions={questionsOf(importer)}
        isSaving={save.isPending}
      >
        <DateQuestion importer={importer} />
      </FileChoices>
      {outcome && <SalesPreview reading={outcome} />}
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
      {request && save.isPending && <Importing file={request.file} />}
      {request && outcome && outcome.lines > 0 && (
        <Button
          variant="primary"
          className="sm:justify-self-end"
          busy={save.isPending}
          onClick={() => save.mutate(request)}
        >
          Import {outcome.orders > 0 ? counted(outcome.orders, 'order') : 'the refunds'}
        </Button>
      )}
    </>
  );
}

export function SalesImport(): ReactElement {
  const { name } = useSettings();
  const readsReports = useCan('reports.read');
  const [result, setResult] = useState<SalesReading | null>(null);
  const importer = useFileImport(send, (imported: SalesReading) => {
    setResult(imported);
    importer.clear();
  });
  return (
    <ImportFrame
      title="Import sales history"
      description={`Past sales join the reports of ${name}. They take no invoice numbers and move no stock.`}
    >
      {result ? (
        <ImportResult
          title={`${counted(result.orders, 'order')} imported`}
          description={
            result.id ? `${datesText(result)}. You can undo this under Import and export.` : 'They were there already.'
          }
          result={result}
          next={
            readsReports && result.id
              ? { to: `/reports?from=${result.from}&to=${result.to}`, label: 'See the report' }
              : null
          }
          onAgain={() => setResult(null)}
        />
      ) : (
        <SalesForm importer={importer} />
      )}
    </ImportFrame>
  );
}
