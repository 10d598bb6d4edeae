import { Hourglass, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { listWaitlist, type WaitingPartyView } from '../../../../protocol/routes/waitlist.ts';
import { BehindNotice } from '../../../platform/behind-notice.tsx';
import { useList } from '../../../platform/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { counted } from '../../../ui/report/words.ts';
import { SkeletonRows } from '../../../ui/skeleton.tsx';
import { REFRESH_MS, useBookingNews } from '../use-news.ts';
import { PartyDrawer } from './party-drawer.tsx';
import { SeatDrawer } from './seat-drawer.tsx';
import { WaitingRow } from './waiting-row.tsx';

export function WaitlistView(): ReactElement {
  const [editing, setEditing] = useState<WaitingPartyView | 'new' | null>(null);
  const [seating, setSeating] = useState<WaitingPartyView | null>(null);
  const queue = useList(listWaitlist, {}, { refetchInterval: REFRESH_MS });
  const { isBehind } = useBookingNews();
  const guests = sumBy(queue.data ?? [], ({ party_size }) => party_size);
  return (
    <Card
      flush
      title="Waiting now"
      description={guests > 0 && counted(guests, 'guest')}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setEditing('new')}>
          New walk-in
        </Button>
      }
    >
      {isBehind && queue.data && (
        <div className="px-4 pt-3 sm:px-5">
          <BehindNotice />
        </div>
      )}
      <Loaded query={queue} skeleton={<SkeletonRows className="p-5" />}>
        {(parties) =>
          parties.length === 0 ? (
            <EmptyState
              icon={Hourglass}
              title="Nobody is waiting"
              description="Add a walk-in to see how long to quote them."
            />
          ) : (
            <ol aria-label="Waitlist" className="divide-y">
              {parties.map((party, index) => (
                <WaitingRow
                  key={party.id}
                  party={party}
                  place={index + 1}
                  nowMs={queue.dataUpdatedAt}
                  onEdit={() => setEditing(party)}
                  onChooseTables={() => setSeating(party)}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
      {editing && <PartyDrawer party={editing === 'new' ? null : editing} onClose={() => setEditing(null)} />}
      {seating && <SeatDrawer party={seating} onClose={() => setSeating(null)} />}
    </Card>
  );
}
