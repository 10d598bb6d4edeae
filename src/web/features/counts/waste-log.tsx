import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { type LoggedReason, REASON_LABELS } from '../../../domain/counts/waste.ts';
import { getWasteSummary, listWaste, type WasteSummary, type WasteView } from '../../../protocol/routes/waste.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import type { Range } from '../../ui/report/presets.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { useUndoWaste } from './use-undo-waste.ts';

function Entry({ waste }: { waste: WasteView }): ReactElement {
  const { currency_code: currency, time_zone: zone } = useSettings();
  const [canRecord, canSeeOrders] = [useCan('stock.record'), useCan('orders.read')];
  const undo = useUndoWaste();
  const [only] = waste.lines;
  const isPlain = waste.lines.length === 1 && only?.name === waste.name;
  const struck = waste.undone_at && 'text-muted line-through';
  return (
    <li className="grid grid-cols-[1fr_auto] gap-x-4 gap-y-0.5 px-4 py-3 sm:px-5">
      <p className={clsx('min-w-0 font-medium wrap-break-word', struck)}>
        {isPlain ? `${waste.name}, ${only.text}` : waste.name}
      </p>
      <Amount major={waste.value} currency={currency} className={clsx('text-right font-semibold', struck)} />
      <div className="min-w-0 text-sm wrap-break-word text-muted">
        <p>{[REASON_LABELS[waste.reason], waste.note].filter(Boolean).join(': ')}</p>
        {!isPlain && (
          <p className="my-0.5 text-xs">{waste.lines.map(({ name, text }) => `${name} ${text}`).join(', ')}</p>
        )}
        <p>
          {[formatInstant(waste.at, zone), waste.staff_name].filter(Boolean).join(' · ')}
          {waste.undone_by && `. Undone by ${waste.undone_by}`}
        </p>
      </div>
      <div className="justify-self-end pt-1">
        {waste.undone_at && <Badge>Undone</Badge>}
        {waste.can_undo && canRecord && (
          <Button
            size="sm"
            aria-label={`Undo ${waste.name}`}
            busy={undo.isPending}
            onClick={() => undo.mutate(waste.id)}
          >
            Undo
          </Button>
        )}
        {waste.order_id && canSeeOrders && (
          <Link to={`/orders/${waste.order_id}`} className="link text-sm">
            See order
          </Link>
        )}
      </div>
    </li>
  );
}

interface ReasonsProps {
  summary: WasteSummary;
  chosen: LoggedReason | undefined;
  onChoose: (reason: LoggedReason | undefined) => void;
}

function Reasons({ summary, chosen, onChoose }: ReasonsProps): ReactElement {
  const { currency_code: currency } = useSettings();
  return (
    <Card
      title="By reason"
      actions={<Amount major={summary.value} currency={currency} className="text-lg font-bold" />}
    >
      <div className="-m-2 grid gap-1">
        {summary.by_reason.map(({ reason, entries, value }) => (
          <button
            key={reason}
            type="button"
            aria-pressed={reason === chosen}
            onClick={() => onChoose(reason === chosen ? undefined : reason)}
            className="grid gap-1.5 rounded-control p-2 text-left hover:bg-hover aria-pressed:bg-hover aria-pressed:ring-1 aria-pressed:ring-line-strong"
          >
            <span className="flex justify-between gap-3">
              <span>
                {REASON_LABELS[reason]} <span className="text-muted">({entries})</span>
              </span>
              <Amount major={value} currency={currency} />
            </span>
            <Meter part={Math.max(0, value)} whole={summary.value} />
          </button>
        ))}
        {summary.by_reason.length === 0 && <p className="p-2 text-muted">Nothing was wasted.</p>}
      </div>
    </Card>
  );
}

export function WasteLog({ range }: { range: Range }): ReactElement {
  const [reason, setReason] = useState<LoggedReason>();
  const summary = useData(getWasteSummary, { query: range });
  const pages = usePages(listWaste, { ...range, ...(reason && { reason }) });
  const showAll = reason && (
    <Button size="sm" onClick={() => setReason(undefined)}>
      Show all
    </Button>
  );
  return (
    <Loaded query={summary}>
      {(totals) => (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_1fr]">
          <Reasons summary={totals} chosen={reason} onChoose={setReason} />
          <Card flush title={reason ? REASON_LABELS[reason] : 'Log'} actions={showAll}>
            <Loaded query={pages}>
              {(log) =>
                log.length > 0 ? (
                  <ul aria-label="Waste log" className="divide-y">
                    {log.map((waste) => (
                      <Entry key={waste.id} waste={waste} />
                    ))}
                  </ul>
                ) : (
                  <EmptyState
                    icon={Trash2}
                    title="No waste in this period"
                    description="Dishes voided after cooking are listed here by themselves."
                  />
                )
              }
            </Loaded>
            <ShowMore pages={pages}>Show earlier waste</ShowMore>
          </Card>
        </div>
      )}
    </Loaded>
  );
}
