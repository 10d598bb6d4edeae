import { type ReactElement, useState } from 'react';
import { type ContactMessageView, listContactMessages } from '../../../protocol/routes/operator-enquiries.ts';
import { usePages } from '../../platform/pages.ts';
import { Badge } from '../../ui/badge.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Filters, useChoice } from './filters.tsx';
import { MessageDrawer } from './message-drawer.tsx';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';

const STATUSES = [
  { value: 'open', label: 'Open' },
  { value: 'handled', label: 'Handled' },
] as const;

function columnsOpening(open: (message: ContactMessageView) => void): Column<ContactMessageView>[] {
  return [
    {
      heading: 'Message',
      cell: (message) => (
        <TwoLines under={<span className="line-clamp-2">{message.message}</span>}>
          <button type="button" className="link text-left" onClick={() => open(message)}>
            {[message.name, message.company].filter(Boolean).join(', ')}
          </button>
        </TwoLines>
      ),
    },
    { heading: 'About', from: 'sm', cell: ({ inquiry_type }) => <Badge>{inquiry_type}</Badge> },
    { heading: 'Received', from: 'md', numeric: true, cell: ({ created_at }) => <LocalTime instant={created_at} /> },
  ];
}

export function MessagesPage(): ReactElement {
  const [status, statusChoice] = useChoice(STATUSES);
  const [opened, setOpened] = useState<ContactMessageView | null>(null);
  return (
    <div className="grid gap-4">
      <PageHeader title="Contact messages" description="From the form on the contact page." />
      <Filters>{statusChoice}</Filters>
      <PagedTable
        label="Contact messages"
        pages={usePages(listContactMessages, { status })}
        columns={columnsOpening(setOpened)}
        empty={<EmptyState title={`No ${status} messages`} />}
      />
      {opened && <MessageDrawer message={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
