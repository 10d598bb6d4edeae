import { Ellipsis, Plus, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { type OutletView, updateOutlet } from '../../../../protocol/routes/restaurant.ts';
import { useCan, useSettings } from '../../../platform/office.ts';
import { pathAt } from '../../../platform/outlet.ts';
import { useAction } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button, buttonClass, IconButton } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import { counted } from '../../../ui/report/words.ts';
import { SearchInput } from '../../../ui/search-input.tsx';
import { toast } from '../../../ui/toast.tsx';
import { type Chain, matches, useChain } from '../use-chain.ts';
import { AddOutletDialog } from './add-outlet-dialog.tsx';
import { CloseDialog, CopyDialog, ReopenDialog } from './outlet-dialogs.tsx';

const SEARCH_FROM = 8;

type Task = { kind: 'add' } | { kind: 'close' | 'reopen' | 'copy'; outlet: OutletView };

interface RowProps {
  outlet: OutletView;
  chain: Chain;
  onTask: (task: Task) => void;
}

function sourcesFor(outlet: OutletView, { outlets }: Chain): OutletView[] {
  return outlets.filter(({ id, currency_code }) => id !== outlet.id && currency_code === outlet.currency_code);
}

export function ListView(): ReactElement {
  return <Loaded query={useChain()}>{(chain) => <OutletList chain={chain} />}</Loaded>;
}

function OutletList({ chain }: { chain: Chain }): ReactElement {
  const { outlets } = chain;
  const canAdd = useCan('outlets.manage');
  const [task, setTask] = useState<Task | null>(null);
  const [typed, setTyped] = useState('');
  const close = (): void => setTask(null);
  const shown = outlets
    .filter(({ name, address }) => matches(typed, name, address))
    .sort((a, b) => Number(a.closed_at !== null) - Number(b.closed_at !== null));
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'add' })}>
      Add an outlet
    </Button>
  );
  return (
    <Card
      flush
      title={counted(outlets.filter((one) => !one.closed_at).length, 'open outlet')}
      description={canAdd ? undefined : 'Only an owner can add or close one.'}
      actions={canAdd && add}
    >
      {outlets.length >= SEARCH_FROM && (
        <SearchInput
          label="Search outlets"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="mx-4 my-3 max-w-sm sm:mx-5"
        />
      )}
      {shown.length === 0 && <EmptyState icon={SearchX} tone="neutral" title="No outlet matches" />}
      <ul aria-label="Outlets" className="divide-y border-t">
        {shown.map((outlet) => (
          <OutletRow key={outlet.id} outlet={outlet} chain={chain} onTask={setTask} />
        ))}
      </ul>
      {task?.kind === 'add' && <AddOutletDialog outlets={outlets} onClose={close} />}
      {task?.kind === 'close' && <CloseDialog outlet={task.outlet} onClose={close} />}
      {task?.kind === 'reopen' && <ReopenDialog outlet={task.outlet} onClose={close} />}
      {task?.kind === 'copy' && (
        <CopyDialog outlet={task.outlet} sources={sourcesFor(task.outlet, chain)} onClose={close} />
      )}
    </Card>
  );
}

function OutletRow({ outlet, chain, onTask }: RowProps): ReactElement {
  const { id, name, address, currency_code: currency, time_zone: zone, gstin } = outlet;
  const isHere = useSettings().outlet_id === id;
  const { overrides = 0, prices_not_set: unset = 0 } = chain.standing.outlets.find((one) => one.id === id) ?? {};
  const facts = [
    currency,
    zone.replaceAll('_', ' '),
    gstin && `GSTIN ${gstin}`,
    overrides > 0 && counted(overrides, 'menu override'),
  ];
  return (
    <li className="flex items-center gap-2 px-4 py-3 sm:px-5">
      <div className="grid min-w-0 grow gap-0.5">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-semibold wrap-anywhere">{name}</span>
          {isHere && <Badge tone="brand">You are here</Badge>}
          {outlet.central_kitchen && <Badge tone="info">Central kitchen</Badge>}
          {outlet.closed_at && <Badge tone="danger">Closed</Badge>}
        </div>
        {address && <p className="truncate text-sm text-muted">{address}</p>}
        <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        {unset > 0 && (
          <Link
            to={`/outlets/menu?outlets=${id}&show=unset`}
            className="justify-self-start py-1 text-sm font-medium text-warn underline underline-offset-3"
          >
            {counted(unset, 'price')} not set in {currency}
          </Link>
        )}
      </div>
      {!isHere && (
        <a href={pathAt(id, '/outlets')} aria-label={`Switch to ${name}`} className={buttonClass({ size: 'sm' })}>
          Switch
        </a>
      )}
      <OutletActions outlet={outlet} chain={chain} onTask={onTask} />
    </li>
  );
}

function OutletActions({ outlet, chain, onTask }: RowProps): ReactElement | null {
  const { id, name, central_kitchen: isCentral, closed_at: closedAt } = outlet;
  const [canSet, canClose] = [useCan('settings.manage'), useCan('outlets.manage')];
  const mark = useAction(updateOutlet, { onError: ({ message }) => toast.error(message) });
  const isLast = chain.outlets.every((other) => other.id === id || other.closed_at);
  if (!canSet && !canClose) return null;
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
      {canSet && (
        <>
          <MenuItem onSelect={() => window.location.assign(pathAt(id, '/restaurant'))}>Settings</MenuItem>
          {sourcesFor(outlet, chain).length > 0 && (
            <MenuItem onSelect={() => onTask({ kind: 'copy', outlet })}>Copy settings from another outlet</MenuItem>
          )}
          <MenuItem onSelect={() => mark.mutate({ params: { id }, body: { central_kitchen: !isCentral } })}>
            {isCentral ? 'No longer a central kitchen' : 'Make it a central kitchen'}
          </MenuItem>
        </>
      )}
      {canClose && (
        <MenuItem
          danger={!closedAt}
          disabled={isLast}
          onSelect={() => onTask({ kind: closedAt ? 'reopen' : 'close', outlet })}
        >
          {closedAt ? 'Reopen outlet' : 'Close outlet'}
        </MenuItem>
      )}
    </Menu>
  );
}
