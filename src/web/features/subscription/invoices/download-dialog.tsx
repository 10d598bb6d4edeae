import { type ReactElement, useState } from 'react';
import { downloadInvoices, type InvoicePeriod } from '../../../../protocol/routes/billing-documents.ts';
import { api } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useDownload } from './use-download.ts';

const PERIODS: { value: InvoicePeriod; label: string }[] = [
  { value: 'current', label: 'Current Period' },
  { value: 'previous', label: 'Previous Period' },
  { value: 'all', label: 'All Invoices' },
];

export function DownloadDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [period, setPeriod] = useState<InvoicePeriod>('current');
  const download = useDownload(() => api.open(downloadInvoices, { query: { period } }));
  return (
    <Dialog
      size="sm"
      title="Download Invoice"
      description="A period's invoices come in one file."
      onClose={onClose}
      onSubmit={() => download.mutate(undefined, { onSuccess: onClose })}
      footer={<FormButtons submitLabel="Download PDF" busy={download.isPending} onCancel={onClose} />}
    >
      <SelectField
        label="Period"
        options={PERIODS}
        value={period}
        onChange={({ target }) => setPeriod(target.value as InvoicePeriod)}
      />
    </Dialog>
  );
}
