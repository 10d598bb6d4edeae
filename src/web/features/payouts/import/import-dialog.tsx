import type { ReactElement } from 'react';
import { PAYOUT_FIELD_LABELS, SINGLE_FIELDS } from '../../../../domain/payouts/sheet-fields.ts';
import type { PayoutImport } from '../../../../protocol/routes/payouts.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FileDrop } from '../../../ui/file-drop.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { ColumnMapping } from '../../../ui/import/column-mapping.tsx';
import { counted } from '../../../ui/report/words.ts';
import { toast } from '../../../ui/toast.tsx';
import { Choices, QUESTIONS } from './choices.tsx';
import { Preview } from './preview.tsx';
import { usePayoutImport } from './use-payout-import.ts';

export function ImportDialog({
  onImported,
  onClose,
}: {
  onImported: (result: PayoutImport) => void;
  onClose: () => void;
}): ReactElement {
  const importer = usePayoutImport((result) => {
    toast.success('Sheet imported', { description: `${counted(result.added, 'row')} added.` });
    onImported(result);
    onClose();
  });
  const { request, reading, isReading, refusal, read, save } = importer;
  const added = importer.outcome?.added ?? 0;
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={save.isPending} disabled={added === 0}>
        {added === 0 ? 'Import' : `Import ${counted(added, 'row')}`}
      </Button>
    </>
  );
  return (
    <Dialog
      size="lg"
      title="Import a payout sheet"
      description="You see a preview first. Rows that you have imported before are left out."
      onClose={onClose}
      onSubmit={() => request && save.mutate(request)}
      footer={footer}
    >
      <div className="grid grid-cols-1 gap-4">
        <FileDrop
          label="Payout sheet"
          accept=".csv,.tsv,.txt,.xlsx"
          hint={!request && 'The report with one row for each order, as Excel (XLSX) or CSV.'}
          fileName={request?.file.name}
          busy={isReading}
          error={refusal && !QUESTIONS[refusal.code] ? refusal.message : null}
          onFile={(file) => read({ file })}
        />
        {request && <Choices request={request} importer={importer} />}
        {request && reading && (
          <ColumnMapping
            key={request.file.name}
            columns={reading.columns}
            labels={PAYOUT_FIELD_LABELS}
            takesSeveral={(field) => !SINGLE_FIELDS.includes(field)}
            lacking={reading.needs.filter((need) => need === 'reference' || need === 'payout')}
            mapping={request.mapping}
            onChange={(mapping) => read({ ...request, sheet: reading.sheet ?? undefined, mapping })}
          />
        )}
        {reading?.needs.length === 0 && !refusal && <Preview reading={reading} />}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
