import { ClipboardList } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { approveCount, discardCount, getCount, type CountReview as Review } from '../../../protocol/routes/counts.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { Stat } from '../../ui/stat.tsx';
import { Difference } from './difference.tsx';
import { ReviewLines } from './review-lines.tsx';
import { plural } from './words.ts';

interface ClosingProps {
  count: Review;
  onClose: () => void;
}

function ApproveDialog({ count, onClose }: ClosingProps): ReactElement {
  const approve = useAction(approveCount, { onSuccess: onClose });
  const again = count.lines.filter(({ recount }) => recount).length;
  const inPart = count.lines.filter(({ uncounted_in }) => uncounted_in.length > 0).length;
  return (
    <ConfirmDialog
      title="Approve this count?"
      description="Stock is corrected by these differences. Only another count can change that."
      confirmLabel="Approve count"
      busy={approve.isPending}
      error={approve.error?.message ?? null}
      onConfirm={() => approve.mutate({ params: { id: count.id }, body: { revision: count.revision } })}
      onClose={onClose}
    >
      <p>
        {plural(count.lines.length, 'line')}: <Difference value={count.difference_value} />
      </p>
      {inPart > 0 && (
        <Notice tone="warn">
          {plural(inPart, 'difference')} may not be real: the same ingredient has not been counted in its other place.
        </Notice>
      )}
      {again > 0 && (
        <Notice tone="warn">Still to recount: {plural(again, 'line')}. The first figures will be used.</Notice>
      )}
    </ConfirmDialog>
  );
}

function DiscardDialog({ count, onClose }: ClosingProps): ReactElement {
  const discard = useAction(discardCount, { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title="Discard this count?"
      description="What has been counted is dropped, and stock stays as it is."
      confirmLabel="Discard count"
      busy={discard.isPending}
      error={discard.error?.message ?? null}
      onConfirm={() => discard.mutate({ params: { id: count.id } })}
      onClose={onClose}
    />
  );
}

function Actions({ count }: { count: Review }): ReactElement {
  const [canCount, canApprove] = [useCan('stock.record'), useCan('stock.manage')];
  const [asked, setAsked] = useState<'approve' | 'discard' | null>(null);
  return (
    <>
      {canApprove && (
        <Button variant="ghost" onClick={() => setAsked('discard')}>
          Discard
        </Button>
      )}
      {canCount && (
        <Link to={`/counts/sheet/${count.id}`} className={buttonClass({})}>
          Keep counting
        </Link>
      )}
      {canApprove && (
        <Button variant="primary" disabled={count.lines.length === 0} onClick={() => setAsked('approve')}>
          Approve
        </Button>
      )}
      {asked === 'approve' && <ApproveDialog count={count} onClose={() => setAsked(null)} />}
      {asked === 'discard' && <DiscardDialog count={count} onClose={() => setAsked(null)} />}
    </>
  );
}

function Reviewed({ count }: { count: Review }): ReactElement {
  const { currency_code: currency, time_zone: zone } = useSettings();
  const { status, closed_at, closed_by, lines_uncounted: uncounted } = count;
  const description = closed_at
    ? `${status === 'approved' ? 'Approved' : 'Discarded'} by ${closed_by}, ${formatInstant(closed_at, zone)}.`
    : 'Each line is set against the books at the moment it was counted.';
  return (
    <div className="grid max-w-4xl grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/counts">Counts</BackLink>}
        title={`Count: ${count.name}`}
        description={description}
        actions={status === 'open' && <Actions count={count} />}
      />
      {count.lines.length > 0 ? (
        <>
          <div className="grid grid-cols-2 gap-3">
            <Stat label="Short" value={<Amount major={count.short_value} currency={currency} />} />
            <Stat label="Over" value={<Amount major={count.over_value} currency={currency} />} />
          </div>
          {uncounted ? <Notice>{plural(uncounted, 'line')} not counted will be left alone.</Notice> : null}
          <ReviewLines count={count} />
        </>
      ) : (
        <Card>
          <EmptyState icon={ClipboardList} title={closed_at ? 'This count changed no stock' : 'Nothing counted yet'} />
        </Card>
      )}
    </div>
  );
}

export function CountReview({ id }: { id: string }): ReactElement {
  const query = useData(getCount, { params: { id } });
  return <Loaded query={query}>{(count) => <Reviewed count={count} />}</Loaded>;
}
