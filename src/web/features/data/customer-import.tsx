import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS, type CustomerField } from '../../../domain/history/import-fields.ts';
import { type CustomerReading, importCustomers } from '../../../protocol/routes/history.ts';
import { MAX_IMPORT_BYTES } from '../../../protocol/routes/menu-files.ts';
import { chosenBytes } from '../../platform/chosen-file.ts';
import { useCan } from '../../platform/office.ts';
import { api } from '../../platform/session.ts';
import { type FileImporter, useFileImport } from '../../platform/use-file-import.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ActionBadge } from '../../ui/import/action-badge.tsx';
import { dateOrderQuestion } from '../../ui/import/questions.tsx';
import { Remarks } from '../../ui/import/remarks.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { counted, formatCount } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { FileChoices, type FileRequest } from './file-choices.tsx';
import { ImportFrame } from './import-frame.tsx';
import { ImportResult } from './import-result.tsx';
import { CUSTOMER_LABELS } from './words.ts';

type CustomerRequest = FileRequest<CustomerField> & { date_order?: 'day_first' | 'month_first' };

async function send({ file, mapping, ...answers }: CustomerRequest, dryRun: boolean): Promise<CustomerReading> {
  const query = { ...answers, dry_run: dryRun, mapping: mapping && JSON.stringify(mapping) };
  return api.call(importCustomers, { query, body: await chosenBytes(file, MAX_IMPORT_BYTES) });
}

function summaryOf({ created, updated, unchanged }: CustomerReading): string {
  return `${formatCount(created)} new, ${formatCount(updated)} with blanks filled in, ${formatCount(unchanged)} the same`;
}

function FirstCustomers({ preview }: Pick<CustomerReading, 'preview'>): ReactElement {
  return (
    <Table label="The first customers" className="max-h-64 rounded-control border">
      <THead>
        <Tr>
          <Th>Name</Th>
          <Th>Phone</Th>
          <Th>Birthday</Th>
          <Th>Email</Th>
          <Th>Result</Th>
        </Tr>
      </THead>
      <TBody>
        {preview.map(({ row, name, phone, birthday, email, action }) => (
          <Tr key={row}>
            <Td>{name}</Td>
            <Td>{phone}</Td>
            <Td className="whitespace-nowrap">{birthday && formatDate(`2000-${birthday}`, 'short')}</Td>
            <Td>{email}</Td>
            <Td>
              <ActionBadge action={action} />
            </Td>
          </Tr>
        ))}
      </TBody>
    </Table>
  );
}

function CustomerForm({ importer }: { importer: FileImporter<CustomerRequest, CustomerReading> }): ReactElement {
  const { request, outcome, refusal, save, read } = importer;
  const changes = outcome ? outcome.created + outcome.updated : 0;
  return (
    <>
      <FileChoices
        importer={importer}
        onChange={read}
        label="Customer file"
        hint="CSV, TSV or Excel (XLSX). Phone numbers are enough; names, emails, birthdays and addresses are read too."
        labels={CUSTOMER_LABELS}
        several={CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS}
        essential="phone"
        questions={[dateOrderQuestion(refusal?.fields.date_order !== undefined)]}
        isSaving={save.isPending}
      />
      {outcome && (
        <>
          <p role="status" className="font-display text-lg font-semibold">
            {summaryOf(outcome)}
          </p>
          <Remarks skipped={outcome.skipped} skippedCount={outcome.skipped_count} warnings={outcome.warnings} />
          {outcome.preview.length > 0 && <FirstCustomers preview={outcome.preview} />}
        </>
      )}
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
      {request && changes > 0 && (
        <Button
          variant="primary"
          className="sm:justify-self-end"
          busy={save.isPending}
          onClick={() => save.mutate(request)}
        >
          Import {counted(changes, 'customer')}
        </Button>
      )}
    </>
  );
}

export function CustomerImport(): ReactElement {
  const manages = useCan('customers.manage');
  const [result, setResult] = useState<CustomerReading | null>(null);
  const importer = useFileImport(send, (imported: CustomerReading) => {
    setResult(imported);
    importer.clear();
  });
  return (
    <ImportFrame
      title="Import customers"
      description="They are matched by phone number, and only blanks are filled in. Nobody gets offers until they agree."
    >
      {!manages && <EmptyState icon={Lock} title="You may not change customers" description="Ask the owner." />}
      {manages && !result && <CustomerForm importer={importer} />}
      {result && (
        <ImportResult
          title={`${counted(result.created + result.updated, 'customer')} imported`}
          description={`${summaryOf(result)}.`}
          result={result}
          next={{ to: '/customers', label: 'See the customers' }}
          onAgain={() => setResult(null)}
        />
      )}
    </ImportFrame>
  );
}
