import { useQueryClient } from '@tanstack/react-query';
import { CloudOff, Lock, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { lineKey } from '../../../domain/counts/count.ts';
import { searchIngredients } from '../../../domain/stock/search.ts';
import { getCountSheet, type CountSheet as Sheet, type SheetLine } from '../../../protocol/routes/counts.ts';
import { useCan } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { Chip } from '../../ui/chip.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { toast } from '../../ui/toast.tsx';
import { CountReview } from './count-review.tsx';
import { FoundDialog } from './found-dialog.tsx';
import { isWaiting, type KeptLine } from './outbox.ts';
import { SheetList } from './sheet-list.tsx';
import { isCounted, rowsOf, type SheetRow } from './sheet-rows.ts';
import { useOutbox } from './use-outbox.ts';
import { plural } from './words.ts';

const REFRESH_MS = 8000;

function Progress({ countId, rows }: { countId: string; rows: readonly SheetRow[] }): ReactElement {
  const [{ lines, trouble, isStored }, outbox] = useOutbox();
  const navigate = useNavigate();
  const client = useQueryClient();
  const canApprove = useCan('stock.manage');
  const [leaving, setLeaving] = useState(false);
  const unsent = (all: readonly KeptLine[]): number =>
    all.filter((one) => one.countId === countId && isWaiting(one)).length;
  const counted = rows.filter(isCounted).length;
  const refused = rows.filter(({ kept }) => kept?.refused).length;

  async function finish(): Promise<void> {
    setLeaving(true);
    await outbox.flush();
    setLeaving(false);
    if (unsent(outbox.state().lines) > 0)
      return void toast.error('Some lines are not sent yet. Try again where there is a signal.');
    void client.invalidateQueries();
    await navigate(canApprove ? `/counts/review/${countId}` : '/counts');
  }

  return (
    <div className="sticky bottom-0 z-10 -mx-4 -mb-4 grid gap-2 border-t bg-surface px-4 py-2.5 shadow-raised sm:bottom-4 sm:m-0 sm:rounded-card sm:border">
      {trouble && unsent(lines) > 0 && (
        <Notice tone="warn" icon={CloudOff} title={`${plural(unsent(lines), 'line')} waiting to be sent`}>
          {navigator.onLine && `${trouble} `}
          {isStored ? 'Keep counting: nothing is lost.' : 'Keep this page open: this browser cannot store them.'}
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="danger">{plural(refused, 'line')} could not be saved. See the lines in red.</Notice>
      )}
      <div className="flex items-center gap-4">
        <div className="grid grow gap-1.5">
          <span className="text-sm font-medium">
            {counted} of {rows.length} counted
          </span>
          <Meter part={counted} whole={rows.length} />
        </div>
        <Button variant="primary" size="touch" busy={leaving} onClick={finish}>
          {canApprove ? 'Review' : 'Done'}
        </Button>
      </div>
    </div>
  );
}

function Counting({ sheet, refetch }: { sheet: Sheet; refetch: () => unknown }): ReactElement {
  const [{ lines }, outbox] = useOutbox();
  const [search, setSearch] = useState('');
  const [added, setAdded] = useState<SheetLine[]>([]);
  const [adding, setAdding] = useState(false);
  const rows = rowsOf(sheet, added, lines);
  const keysOf = (some: readonly SheetRow[]): Set<string> => new Set(some.map(({ key }) => key));
  // Fixed when it is chosen, or a line would vanish at its first digit.
  const [only, setOnly] = useState<{ name: string; keys: Set<string> } | null>(null);
  const again = rows.filter(({ line, kept }) => line.recount && !kept);
  const filters = [
    { name: 'Left', rows: rows.filter((row) => !isCounted(row)) },
    ...(again.length > 0 || only?.name === 'Again' ? [{ name: 'Again', rows: again }] : []),
  ];
  const listed = rows.filter(({ key }) => !only || only.keys.has(key));
  const named = listed.map((row) => ({ row, name: row.line.name, category: row.line.category }));

  // A line that waited from an earlier visit may be for something that the sheet did not list.
  const onSheet = keysOf(rows);
  const isBehind = lines.some(
    ({ countId, itemId, placeId, savedIn = 0 }) =>
      countId === sheet.id && savedIn > sheet.revision && !onSheet.has(lineKey(itemId, placeId)),
  );
  useEffect(() => {
    if (isBehind) refetch();
  }, [isBehind, refetch]);

  function add(line: SheetLine): void {
    const key = lineKey(line.item_id, line.place_id);
    if (!rows.some((row) => row.key === key)) setAdded([line, ...added]);
    setSearch(line.name);
    setOnly(null);
    setAdding(false);
  }

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        eyebrow={<BackLink to="/counts">Counts</BackLink>}
        title={`Count: ${sheet.name}`}
        description="Type 0 where there is none. A line left empty is not changed."
      />
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Find an ingredient"
          className="grow basis-full sm:basis-60"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Chip selected={!only} onClick={() => setOnly(null)}>
          All
        </Chip>
        {filters.map(({ name, rows: some }) => (
          <Chip key={name} selected={only?.name === name} onClick={() => setOnly({ name, keys: keysOf(some) })}>
            {name} ({some.length})
          </Chip>
        ))}
        <IconButton
          icon={Plus}
          label="Add something else"
          variant="secondary"
          className="ml-auto"
          onClick={() => setAdding(true)}
        />
      </div>
      <SheetList
        countId={sheet.id}
        rows={searchIngredients(named, search).map(({ row }) => row)}
        showsPlaces={new Set(rows.map(({ line }) => line.place_id)).size > 1}
        keep={outbox.keep}
      />
      <Progress countId={sheet.id} rows={rows} />
      {adding && <FoundDialog sheet={sheet} onAdd={add} onClose={() => setAdding(false)} />}
    </div>
  );
}

export function CountSheet({ id }: { id: string }): ReactElement {
  const enabled = useCan('stock.record');
  const query = useData(getCountSheet, { params: { id } }, { enabled, refetchInterval: REFRESH_MS });
  if (!enabled) return <EmptyState icon={Lock} title="Your role does not include counting stock" />;
  return (
    <Loaded query={query}>
      {(sheet) =>
        sheet.status === 'open' ? <Counting sheet={sheet} refetch={query.refetch} /> : <CountReview id={id} />
      }
    </Loaded>
  );
}
