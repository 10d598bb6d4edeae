import { Contact, Plus, SearchX, Send, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { SEGMENT_LABELS, SEGMENTS, type Segment, segmentInWords } from '../../../domain/customer/segments.ts';
import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { exportCustomers, getSegments, listCustomers } from '../../../protocol/routes/customers.ts';
import { DownloadButton } from '../../platform/download-button.tsx';
import { useCan } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { api } from '../../platform/session.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Chip } from '../../ui/chip.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { useSettledValue } from '../../ui/use-settled-value.ts';
import { CustomerDialog } from './customer-dialog.tsx';
import { CustomersTable } from './customers-table.tsx';
import { SegmentsDialog } from './segments-dialog.tsx';

interface Selection {
  segment: Segment;
  search: string;
}

function Found({ segment, search }: Selection): ReactElement {
  const pages = usePages(listCustomers, { segment, search });
  const empty =
    search || segment !== 'all' ? (
      <EmptyState icon={SearchX} title={search ? 'No customer matches that' : 'Nobody is in this segment'} />
    ) : (
      <EmptyState
        icon={Contact}
        title="No customers yet"
        description="Put a phone number on an order, and its guest shows here. Orders from your own site have one already."
      />
    );
  return (
    <Card flush>
      <Loaded query={pages}>
        {(customers) =>
          customers.length > 0 ? (
            <CustomersTable customers={customers} withBirthdays={segment === 'birthdays'} />
          ) : (
            empty
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show more customers</ShowMore>
    </Card>
  );
}

function SegmentChoice({ segment, onChange }: { segment: Segment; onChange: (to: Segment) => void }): ReactElement {
  const { data } = useData(getSegments);
  const manages = useCan('customers.manage');
  const [editing, setEditing] = useState(false);
  return (
    <div className="grid min-w-0 gap-2">
      <fieldset aria-label="Segment" className="flex min-w-0 flex-wrap gap-2">
        {SEGMENTS.map((one) => (
          <Chip key={one} selected={one === segment} onClick={() => onChange(one)}>
            {SEGMENT_LABELS[one]} {data?.counts[one].toLocaleString('en')}
          </Chip>
        ))}
      </fieldset>
      <p className="min-h-5 text-sm text-muted">
        {data && `${segmentInWords(segment, data.rules)}. `}
        {data && manages && segment !== 'all' && (
          <button type="button" className="link" onClick={() => setEditing(true)}>
            Change the rules
          </button>
        )}
      </p>
      {editing && data && <SegmentsDialog rules={data.rules} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function CustomersList(): ReactElement {
  const [params, change] = useSearch();
  const manages = useCan('customers.manage');
  const [adding, setAdding] = useState(false);
  const segment = SEGMENTS.find((one) => one === params.get('segment')) ?? 'all';
  // Not in the address, where a guest's name or number would stay in the browser's history.
  const [typed, setTyped] = useState('');
  const selection = { segment, search: useSettledValue(typed.trim()) };
  const imports = useCan('data.import');
  const actions = manages && (
    <>
      {imports && (
        <Link to="/data/customers" className={buttonClass()}>
          <Upload aria-hidden className="size-4" /> Import
        </Link>
      )}
      <DownloadButton open={() => api.open(exportCustomers, { query: selection })}>Export</DownloadButton>
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Add
      </Button>
      <Link to={`/customers/messages?segment=${segment}`} className={buttonClass({ variant: 'primary' })}>
        <Send aria-hidden className="size-4" /> Messages
      </Link>
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader title="Customers" description="One for each phone number, across every outlet." actions={actions} />
      <div className="flex flex-wrap items-start justify-between gap-3">
        <SegmentChoice segment={segment} onChange={(to) => change({ segment: to === 'all' ? '' : to })} />
        <SearchInput
          label="Find by name, phone or email"
          className="w-full sm:w-72"
          maxLength={MENU_LIMITS.nameLength}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Found {...selection} />
      {adding && <CustomerDialog customer={null} onClose={() => setAdding(false)} />}
    </div>
  );
}
