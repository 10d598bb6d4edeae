import { ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listReviews, type ReviewView } from '../../../protocol/routes/review.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import type { Verdict } from './outcomes.ts';
import { ResolveDialog } from './resolve-dialog.tsx';
import { ReviewItem } from './review-item.tsx';

const NONE_OPEN = {
  title: 'Nothing to review',
  description: 'If two tills take payment for one bill, or a revoked device sends a sale, it waits for you here.',
};
const NONE_RESOLVED = { title: 'Nothing resolved yet', description: 'What you resolve is kept here, with your note.' };

export function ReviewList({ open }: { open: boolean }): ReactElement {
  const pages = usePages(listReviews, { open });
  const [deciding, setDeciding] = useState<{ item: ReviewView; verdict: Verdict } | null>(null);
  return (
    <Card flush>
      <Loaded query={pages} skeleton={<SkeletonRows className="p-5" />}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={ShieldCheck} tone="ok" {...(open ? NONE_OPEN : NONE_RESOLVED)} />
          ) : (
            <ul aria-label="Review items" className="divide-y">
              {items.map((item) => (
                <ReviewItem key={item.id} item={item} onDecide={(verdict) => setDeciding({ item, verdict })} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show older items</ShowMore>
      {deciding && <ResolveDialog {...deciding} onClose={() => setDeciding(null)} />}
    </Card>
  );
}
