import { ChevronRight, ClipboardList, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { type ListedCount, listCounts } from '../../../protocol/routes/counts.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { Difference } from './difference.tsx';
import { StartDialog } from './start-dialog.tsx';
import { plural } from './words.ts';

function CountRow({ count }: { count: ListedCount }): ReactElement {
  const { time_zone: zone } = useSettings();
  const view = useCan('stock.record') && count.status === 'open' ? 'sheet' : 'review';
  return (
    <li>
      <Link
        to={`/counts/${view}/${count.id}`}
        className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-hover sm:px-5"
      >
        <span className="min-w-0 grow">
          <span className="block truncate font-medium">{count.name}</span>
          <span className="block text-sm text-muted">{formatInstant(count.started_at, zone)}</span>
          <span className="block truncate text-sm text-muted">
            {plural(count.lines_counted, 'line')} · {count.started_by}
          </span>
        </span>
        <span className="shrink-0 text-right text-sm">
          {count.status === 'open' && <Badge tone="brand">In progress</Badge>}
          {count.status === 'discarded' && <Badge>Discarded</Badge>}
          {count.difference_value !== null && <Difference value={count.difference_value} />}
        </span>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
      </Link>
    </li>
  );
}

export function CountsTab(): ReactElement {
  const pages = usePages(listCounts);
  const [starting, setStarting] = useState(false);
  const start = useCan('stock.record') && (
    <Button variant="primary" icon={Plus} onClick={() => setStarting(true)}>
      Start a count
    </Button>
  );
  return (
    <Card flush title="Counts" actions={start}>
      <Loaded query={pages}>
        {(counts) =>
          counts.length > 0 ? (
            <ul className="divide-y">
              {counts.map((count) => (
                <CountRow key={count.id} count={count} />
              ))}
            </ul>
          ) : (
            <EmptyState
              icon={ClipboardList}
              title="No counts yet"
              description="Count on a phone while you trade. Sales made meanwhile are allowed for."
            />
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show earlier counts</ShowMore>
      {starting && <StartDialog onClose={() => setStarting(false)} />}
    </Card>
  );
}
