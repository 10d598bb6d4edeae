import { BookOpen, SearchX } from 'lucide-react';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { Link } from 'react-router';
import { LeaveGuard } from '../../../platform/leave-guard.tsx';
import { useSettings } from '../../../platform/office.ts';
import { useSearch } from '../../../platform/search.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Chip } from '../../../ui/chip.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { counted } from '../../../ui/report/words.ts';
import { SearchInput } from '../../../ui/search-input.tsx';
import { OutletChips } from '../outlet-chips.tsx';
import { type ChainMenu, matches, type PriceRow, useChainMenu } from '../use-chain.ts';
import { type Column, useColumns } from './columns.ts';
import { type PriceDraft, usePriceDraft } from './price-draft.ts';
import { PriceGrid } from './price-grid.tsx';

const MAX_COLUMNS = 6;
const ROWS_AT_A_TIME = 60;

export function GridView(): ReactElement {
  const empty = (
    <EmptyState
      icon={BookOpen}
      title="The master menu is empty"
      description="Add dishes first. Each outlet can then have its own prices for them."
      action={
        <Link to="/menu" className={buttonClass()}>
          Go to the menu
        </Link>
      }
    />
  );
  return <Loaded query={useChainMenu()}>{(menu) => (menu.rows.length > 0 ? <Grid menu={menu} /> : empty)}</Loaded>;
}

function Grid({ menu }: { menu: ChainMenu }): ReactElement {
  const hereId = useSettings().outlet_id;
  const [search, changeSearch] = useSearch();
  const [fits] = useState(() => (window.innerWidth < 640 ? 1 : 4));
  const open = menu.outlets.filter(({ id, closed_at }) => !closed_at || id === hereId);
  const usual = [hereId, ...open.map(({ id }) => id).filter((id) => id !== hereId)].slice(0, fits);
  const asked = search
    .get('outlets')
    ?.split(',')
    .filter((id) => open.some((one) => one.id === id));
  const chosen = asked?.length ? asked : usual;
  const columns = useColumns(open.filter(({ id }) => chosen.includes(id)));
  const draft = usePriceDraft();
  return (
    <>
      {open.length > 1 && (
        <OutletChips
          label="Outlets shown"
          outlets={open}
          chosen={chosen}
          onChange={(ids) =>
            ids.length > 0 && changeSearch({ outlets: ids.slice(fits === 1 ? -1 : -MAX_COLUMNS).join(',') })
          }
        />
      )}
      <Loaded query={columns}>{(loaded) => <Rows menu={menu} columns={loaded} draft={draft} />}</Loaded>
      {draft.count > 0 && (
        <div className="sticky bottom-3 z-10 flex animate-rise flex-wrap items-center gap-2 rounded-card border bg-raised p-3 shadow-raised">
          {draft.failure && (
            <Notice tone="danger" className="w-full">
              {draft.failure}
            </Notice>
          )}
          <p className="grow pl-1 font-medium">{counted(draft.count, 'change')}</p>
          <Button variant="ghost" onClick={draft.discard}>
            Discard
          </Button>
          <Button variant="primary" busy={draft.isSaving} onClick={draft.save}>
            Save prices
          </Button>
          <LeaveGuard />
        </div>
      )}
    </>
  );
}

function Rows({ menu, columns, draft }: { menu: ChainMenu; columns: Column[]; draft: PriceDraft }): ReactElement {
  const [search, changeSearch] = useSearch();
  const [typed, setTyped] = useState('');
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const words = useDeferredValue(typed);
  const lacking = columns.filter(({ unset }) => unset.size > 0);
  const filters = [
    {
      value: 'own',
      label: 'Differs from master',
      keeps: (row: PriceRow) => columns.some(({ overrides }) => overrides.has(row.subjectId)),
    },
    ...(lacking.length > 0
      ? [
          {
            value: 'unset',
            label: 'Price not set',
            keeps: (row: PriceRow) => lacking.some(({ unset }) => unset.has(row.id)),
          },
        ]
      : []),
  ];
  const filter = filters.find(({ value }) => value === search.get('show'));
  const rows = menu.rows.filter((row) => matches(words, row.name, row.section) && (filter?.keeps(row) ?? true));
  return (
    <>
      {lacking.map(({ outlet: { id, name, currency_code: currency }, unset }) => (
        <Notice key={id} tone="warn" title={`${name} has ${counted(unset.size, 'price')} not set in ${currency}`}>
          Until they are set, it charges the master's {menu.standing.master_currency_code} figure as {currency}.
        </Notice>
      ))}
      <Card flush>
        <div className="flex flex-wrap items-center gap-2 border-b p-3">
          <SearchInput
            label="Search the menu"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            className="max-w-sm grow"
          />
          {filters.map((one) => (
            <Chip
              key={one.value}
              selected={one === filter}
              onClick={() => changeSearch({ show: one === filter ? undefined : one.value })}
            >
              {one.label}
            </Chip>
          ))}
          <p className="ml-auto pr-2 text-sm text-muted max-lg:w-full">An empty box follows the master.</p>
        </div>
        {rows.length > 0 ? (
          <PriceGrid menu={menu} rows={rows.slice(0, limit)} columns={columns} draft={draft} />
        ) : (
          <EmptyState
            icon={SearchX}
            tone="neutral"
            title="Nothing matches"
            description="Clear the search or the filter to see the whole menu."
          />
        )}
        {rows.length > limit && (
          <div className="border-t p-3 text-center">
            <Button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>Show more ({rows.length - limit} left)</Button>
          </div>
        )}
      </Card>
    </>
  );
}
