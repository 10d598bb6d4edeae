import { ScanSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { KIND_RULES, LEAK_KINDS, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { LeakageView } from '../../../protocol/routes/leakage.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { counted } from '../../ui/report/words.ts';
import { Stat } from '../../ui/stat.tsx';
import { figureText, shortRate, useEvidencePath } from './figures.ts';
import { PeerChart } from './peer-chart.tsx';
import { PeopleTable } from './people-table.tsx';
import { WorthALook } from './worth-a-look.tsx';

function hintOf(kind: LeakKind, { totals, cash, currency }: LeakageView): string {
  const { count, rate } = totals[kind];
  const money = (major: number): string => formatMoney(minorOf(major), currency);
  if (count === 0) return 'None';
  if (kind === 'cash_variance') return `${money(cash.short)} short, ${money(cash.over)} over`;
  const share = rate === null ? null : shortRate(kind, rate);
  if (KIND_RULES[kind].measure === 'count') return share ?? 'With no bills';
  return [counted(count, 'time'), share && `${share} of sales`].filter(Boolean).join(' · ');
}

export function Overview({ report }: { report: LeakageView }): ReactElement {
  const pathOf = useEvidencePath();
  if (report.people.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={ScanSearch}
          title="Nothing on these dates"
          description="Voids, discounts, reprints and the drawer's counts appear here once staff have been selling."
        />
      </Card>
    );
  }
  return (
    <>
      <WorthALook report={report} />
      <div className="grid grid-cols-2 gap-3 md:grid-cols-3">
        {LEAK_KINDS.map((kind) => (
          <Link key={kind} to={pathOf(kind)} className="group grid min-w-0 rounded-card">
            <Stat
              label={KIND_RULES[kind].label}
              value={figureText(kind, report.totals[kind], report.currency)}
              hint={hintOf(kind, report)}
              className="group-hover:border-line-strong"
            />
          </Link>
        ))}
      </div>
      <PeerChart report={report} />
      <PeopleTable report={report} />
    </>
  );
}
