import { useMutation } from '@tanstack/react-query';
import { Download, Newspaper, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  exportSubscribers,
  listSubscribers,
  removeSubscriber,
  type SubscriberView,
} from '../../../protocol/routes/operator-enquiries.ts';
import { usePages } from '../../platform/pages.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { saveFile } from '../../platform/save-file.ts';
import { api } from '../../platform/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { toast } from '../../ui/toast.tsx';
import { Filters, useChoice, useSearchBox } from './filters.tsx';
import { type Column, PagedTable } from './paged-table.tsx';

const STATUSES = [
  { value: 'confirmed', label: 'Confirmed' },
  { value: 'pending', label: 'Pending' },
  { value: 'unsubscribed', label: 'Unsubscribed' },
] as const;

function columnsRemoving(remove: (subscriber: SubscriberView) => void): Column<SubscriberView>[] {
  return [
    { heading: 'Email', cell: ({ email }) => <span className="wrap-anywhere">{email}</span> },
    {
      heading: 'Since',
      from: 'sm',
      cell: (one) => <LocalTime instant={one.unsubscribed_at ?? one.confirmed_at ?? one.created_at} />,
    },
    {
      heading: 'Actions',
      hideHeading: true,
      numeric: true,
      cell: (one) => <IconButton size="sm" icon={Trash2} label={`Remove ${one.email}`} onClick={() => remove(one)} />,
    },
  ];
}

export function SubscribersPage(): ReactElement {
  const [status, statusChoice] = useChoice(STATUSES);
  const [search, searchBox] = useSearchBox('Search by email');
  const [removing, setRemoving] = useState<SubscriberView | null>(null);
  const download = useMutation({
    mutationFn: async () => saveFile(await api.open(exportSubscribers)),
    onError: ({ message }) => toast.error(message),
  });
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Subscribers"
        description="Who has asked for the newsletter. Export them for the tool that you send it with."
        actions={
          <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
            Export confirmed
          </Button>
        }
      />
      <Filters>
        {searchBox}
        {statusChoice}
      </Filters>
      <PagedTable
        label="Subscribers"
        pages={usePages(listSubscribers, { status, search })}
        columns={columnsRemoving(setRemoving)}
        empty={<EmptyState icon={Newspaper} title={`No ${status} addresses${search ? ' match that' : ''}`} />}
      />
      {removing && (
        <RemoveDialog
          name={removing.email}
          description="The address is forgotten. Its owner can subscribe again."
          remove={() => api.call(removeSubscriber, { params: { id: removing.id } })}
          onClose={() => setRemoving(null)}
        />
      )}
    </div>
  );
}
