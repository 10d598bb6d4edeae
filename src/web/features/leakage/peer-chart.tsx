import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatRate, isLeakKind, KIND_RULES, LEAK_KINDS } from '../../../domain/leakage/kinds.ts';
import { rateText } from '../../../domain/leakage/wording.ts';
import type { LeakageView } from '../../../protocol/routes/leakage.ts';
import { useSearch } from '../../platform/search.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { chartColour } from '../../ui/charts/points.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { useEvidencePath } from './figures.ts';

const SHOWN = 12;

/** A bar for each person's rate, with a tick at their peers' median. */
export function PeerChart({ report: { people, totals } }: { report: LeakageView }): ReactElement {
  const [search, changeSearch] = useSearch();
  const pathOf = useEvidencePath();
  const asked = search.get('chart');
  const kind =
    (isLeakKind(asked) ? asked : undefined) ??
    LEAK_KINDS.find((one) => people.some(({ figures }) => figures[one].stands_out)) ??
    LEAK_KINDS.find((one) => totals[one].count > 0) ??
    'discount';
  const { label } = KIND_RULES[kind];
  const bars = people
    .flatMap(({ figures: { [kind]: figure }, ...person }) =>
      figure.rate === null || (figure.count === 0 && !figure.peers)
        ? []
        : [{ ...person, ...figure, rate: figure.rate }],
    )
    .sort((a, b) => Number(b.stands_out) - Number(a.stands_out) || b.rate - a.rate)
    .slice(0, SHOWN);
  const most = Math.max(0, ...bars.flatMap(({ rate, peers }) => [rate, peers?.median ?? 0]));
  const along = (rate: number): string => `${most > 0 ? (100 * rate) / most : 0}%`;
  const choice = (
    <SelectField
      label="Compare"
      hideLabel
      size="sm"
      value={kind}
      onChange={(event) => changeSearch({ chart: event.target.value })}
      options={LEAK_KINDS.map((value) => ({ value, label: KIND_RULES[value].label }))}
    />
  );
  return (
    <Card
      title="Against their peers"
      description={`${rateText(kind)} The tick is their peers’ median.`}
      actions={choice}
    >
      {bars.length === 0 && <p className="text-muted">There is nothing to compare on these dates.</p>}
      <ol aria-label={`${label}, by person`} className="grid gap-3">
        {bars.map(({ staff_id, staff_name, rate, peers, stands_out }) => (
          <li key={staff_id}>
            <div className="mb-1.5 flex flex-wrap items-center gap-x-2">
              <Link to={pathOf(kind, staff_id)} className="link min-h-6 min-w-0 wrap-anywhere">
                {staff_name}
              </Link>
              {stands_out && <Badge tone="warn">Worth a look</Badge>}
              <span className="ml-auto whitespace-nowrap">
                <span className="font-medium">{formatRate(kind, rate)}</span>
                <span className="text-sm text-muted">
                  {peers ? ` · peers ${formatRate(kind, peers.median)}` : ' · not compared'}
                </span>
              </span>
            </div>
            <div aria-hidden className="relative h-2.5 rounded-xs bg-sunken">
              <div className="h-full rounded-xs" style={{ width: along(rate), background: chartColour(1) }} />
              {peers && (
                <div className="absolute -inset-y-1 -ml-px w-0.5 bg-ink" style={{ left: along(peers.median) }} />
              )}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
