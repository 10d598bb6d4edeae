import { Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listOutbox, type MailView } from '../../../protocol/routes/operator.ts';
import { usePages } from '../../platform/pages.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Filters, useChoice, useSearchBox } from './filters.tsx';
import { MailBadge, MailDrawer } from './mail-drawer.tsx';
import { NoSmtpNotice } from './no-smtp-notice.tsx';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';

const STATUSES = [
  { value: 'all', label: 'All' },
  { value: 'waiting', label: 'Waiting' },
  { value: 'failed', label: 'Failed' },
  { value: 'sent', label: 'Sent' },
  { value: 'expired', label: 'Expired' },
] as const;

function columnsOpening(open: (mail: MailView) => void): Column<MailView>[] {
  return [
    {
      heading: 'Mail',
      cell: (mail) => (
        <TwoLines under={`To ${mail.to}`}>
          <button type="button" className="link text-left" onClick={() => open(mail)}>
            {mail.subject}
          </button>
        </TwoLines>
      ),
    },
    { heading: 'Status', cell: (mail) => <MailBadge {...mail} /> },
    { heading: 'Queued', from: 'sm', numeric: true, cell: ({ createdAt }) => <LocalTime instant={createdAt} /> },
  ];
}

export function OutboxPage(): ReactElement {
  const [shown, statusChoice] = useChoice(STATUSES);
  const [to, searchBox] = useSearchBox('Find by whole email address');
  const [opened, setOpened] = useState<MailView | null>(null);
  const status = shown === 'all' ? undefined : shown;
  return (
    <div className="grid gap-4">
      <PageHeader title="Outbox" description="Every mail from this server, newest first." />
      <NoSmtpNotice />
      <Filters>
        {searchBox}
        {statusChoice}
      </Filters>
      <PagedTable
        label="Mail"
        pages={usePages(listOutbox, { status, to })}
        columns={columnsOpening(setOpened)}
        empty={
          <EmptyState icon={Send} title={['No', status, 'mail', to && 'to that address'].filter(Boolean).join(' ')} />
        }
      />
      {opened && <MailDrawer listed={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
