import type { ReactElement } from 'react';
import { askRecount, type CountReview, type ReviewLine } from '../../../protocol/routes/counts.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useAction } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatTime } from '../../ui/report/dates.ts';
import { toast } from '../../ui/toast.tsx';

function Line({
  count,
  line,
  showsPlace,
}: {
  count: CountReview;
  line: ReviewLine;
  showsPlace: boolean;
}): ReactElement {
  const { currency_code: currency, time_zone: zone } = useSettings();
  const canRecount = useCan('stock.manage') && count.status === 'open' && line.difference !== 0;
  const recount = useAction(askRecount, { onError: ({ message }) => toast.error(message) });
  const { item_id, place_id, difference } = line;
  const ask = (): void => recount.mutate({ params: { id: count.id }, body: { lines: [{ item_id, place_id }] } });
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 px-4 py-3 sm:px-5">
      <p className="min-w-0 self-start font-medium wrap-break-word">
        {line.name} {showsPlace && <span className="text-sm font-normal text-muted">{line.place_name}</span>}
      </p>
      {difference === 0 ? (
        <p className="text-right">{line.counted_text}</p>
      ) : (
        <p className={difference < 0 ? 'text-right font-semibold text-danger' : 'text-right font-semibold text-info'}>
          {line.difference_text.replace('−', '')} {difference < 0 ? 'short' : 'over'}
          <Amount
            major={Math.abs(line.difference_value)}
            currency={currency}
            className="block sm:ml-4 sm:inline-block sm:min-w-24"
          />
        </p>
      )}
      <p className="text-sm text-muted">
        {difference !== 0 && `Counted ${line.counted_text}, expected ${line.expected_text}. `}
        {line.first_text && `First count ${line.first_text}. `}
        {line.counted_by}, {formatTime(line.counted_at, zone)}
      </p>
      <div className="justify-self-end">
        {line.recount && <Badge tone="warn">To recount</Badge>}
        {canRecount && !line.recount && (
          <Button aria-label={`Recount ${line.name}`} busy={recount.isPending} onClick={ask}>
            Recount
          </Button>
        )}
      </div>
      {line.uncounted_in.length > 0 && (
        <p className="col-span-full text-sm text-warn">
          Not counted in {line.uncounted_in.join(' or ')}. It may only have been used from one place and booked to the
          other.
        </p>
      )}
    </li>
  );
}

export function ReviewLines({ count }: { count: CountReview }): ReactElement[] {
  const showsPlace = new Set(count.lines.map(({ place_id }) => place_id)).size > 1;
  const groups = [
    { title: 'Differences', lines: count.lines.filter(({ difference }) => difference !== 0) },
    { title: 'As expected', lines: count.lines.filter(({ difference }) => difference === 0) },
  ];
  return groups
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => (
      <Card key={title} flush title={`${title} (${lines.length})`}>
        <ul aria-label={title} className="divide-y">
          {lines.map((line) => (
            <Line key={`${line.item_id} ${line.place_id}`} count={count} line={line} showsPlace={showsPlace} />
          ))}
        </ul>
      </Card>
    ));
}
