import { ArrowDownToLine, ArrowUpFromLine, Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getTransferOverview, type TransferOverview } from '../../../protocol/routes/transfers.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { useSearch } from '../../platform/search.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { counted } from '../../ui/report/words.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { Stat } from '../../ui/stat.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ToMake } from './to-make.tsx';
import { TransferList } from './transfer-list.tsx';

const REFRESH_MS = 20_000;
const TABS = [
  { value: 'open', label: 'Open' },
  { value: 'to-make', label: 'To make' },
  { value: 'finished', label: 'Finished' },
] as const;
const FIGURES = { coming: 'On its way here', going: 'On its way out', unsettled: 'To settle' } as const;

function Figures({ overview }: { overview: TransferOverview }): ReactElement | null {
  const figures = (['coming', 'going', 'unsettled'] as const).flatMap((name) =>
    overview[name].map(({ currency, transfers, value }) => (
      <Stat
        key={name + currency}
        label={FIGURES[name]}
        value={<Amount major={value} currency={currency} />}
        hint={counted(transfers, 'transfer')}
      />
    )),
  );
  return figures.length === 0 ? null : <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">{figures}</div>;
}

export function OneOutlet(): ReactElement {
  const canAdd = useCan('outlets.manage');
  return (
    <Card>
      <EmptyState
        icon={Truck}
        title="Transfers need a second outlet"
        description={`A branch asks a central kitchen for gravies and supplies, the kitchen sends them at cost, and the branch confirms what came. ${canAdd ? '' : 'The owner can add an outlet. '}To move stock between this outlet’s own store and kitchen, use Stock.`}
        action={
          <div className="flex flex-wrap justify-center gap-2">
            {canAdd && (
              <Link to="/outlets" className={buttonClass({ variant: 'primary' })}>
                Add an outlet
              </Link>
            )}
            <Link to="/stock" className={buttonClass({})}>
              Go to Stock
            </Link>
          </div>
        }
      />
    </Card>
  );
}

function Starters(): ReactElement {
  const supplies = useSettings().central_kitchen;
  return (
    <>
      <Link to="/transfers/send" className={buttonClass({ variant: supplies ? 'primary' : 'secondary' })}>
        <ArrowUpFromLine aria-hidden className="size-4" />
        Send stock
      </Link>
      <Link to="/transfers/request" className={buttonClass({ variant: supplies ? 'secondary' : 'primary' })}>
        <ArrowDownToLine aria-hidden className="size-4" />
        Request stock
      </Link>
    </>
  );
}

export function TransfersHome(): ReactElement {
  const query = useData(getTransferOverview, {}, { refetchInterval: REFRESH_MS });
  const canRecord = useCan('stock.record');
  const [search, changeSearch] = useSearch();
  const tab = TABS.find(({ value }) => value === search.get('tab'))?.value ?? 'open';
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Transfers"
        description="Stock that this outlet asks for, sends and receives."
        actions={canRecord && Boolean(query.data?.outlets.length) && <Starters />}
      />
      <Loaded query={query} skeleton={<SkeletonRows />}>
        {(overview) =>
          overview.outlets.length === 0 && !overview.has_transfers ? (
            <OneOutlet />
          ) : (
            <>
              <Figures overview={overview} />
              <Tabs label="Transfers" tabs={TABS} value={tab} onChange={(value) => changeSearch({ tab: value })}>
                {tab === 'to-make' ? <ToMake /> : <TransferList key={tab} open={tab === 'open'} />}
              </Tabs>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
