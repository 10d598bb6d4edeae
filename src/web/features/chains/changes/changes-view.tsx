import { CalendarClock, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  cancelMenuChange,
  getMenuChange,
  listMenuChanges,
  type MenuChange,
} from '../../../../protocol/routes/menu-changes.ts';
import { usePages } from '../../../platform/pages.ts';
import { useAction, useData } from '../../../platform/queries.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Drawer } from '../../../ui/drawer.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { formatInstant } from '../../../ui/report/dates.ts';
import { counted } from '../../../ui/report/words.ts';
import { ShowMore } from '../../../ui/show-more.tsx';
import { toast } from '../../../ui/toast.tsx';
import { type ChainMenu, useChainMenu } from '../use-chain.ts';
import { LinesTable, placeOf, timeOf } from './lines-table.tsx';
import { PlanDrawer } from './plan-drawer.tsx';

type Task = { kind: 'plan' } | { kind: 'open' | 'cancel'; change: MenuChange };

interface ListProps {
  changes: readonly MenuChange[];
  menu: ChainMenu;
  onTask: (task: Task) => void;
}

export function ChangesView(): ReactElement {
  return <Loaded query={useChainMenu()}>{(menu) => <Changes menu={menu} />}</Loaded>;
}

function Changes({ menu }: { menu: ChainMenu }): ReactElement {
  const waiting = usePages(listMenuChanges, { show: 'waiting' });
  const past = usePages(listMenuChanges, { show: 'past' });
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  const plan = (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'plan' })}>
      Plan a change
    </Button>
  );
  return (
    <>
      <Card flush title="Waiting" actions={plan}>
        <Loaded query={waiting}>
          {(changes) =>
            changes.length > 0 ? (
              <ChangeList changes={changes} menu={menu} onTask={setTask} />
            ) : (
              <EmptyState
                icon={CalendarClock}
                title="Nothing is scheduled"
                description="Raise prices by a percentage, set new ones, or put dishes on or off the menu, at a time that you choose."
              />
            )
          }
        </Loaded>
      </Card>
      <ShowMore pages={waiting}>Show later changes</ShowMore>
      {past.data?.length !== 0 && (
        <Card flush title="History">
          <Loaded query={past}>{(changes) => <ChangeList changes={changes} menu={menu} onTask={setTask} />}</Loaded>
        </Card>
      )}
      <ShowMore pages={past}>Show older changes</ShowMore>
      {task?.kind === 'plan' && <PlanDrawer menu={menu} onClose={close} />}
      {task?.kind === 'open' && <ChangeDrawer change={task.change} onClose={close} />}
      {task?.kind === 'cancel' && <CancelDialog change={task.change} onClose={close} />}
    </>
  );
}

function ChangeList({ changes, menu, onTask }: ListProps): ReactElement {
  return (
    <ul className="divide-y border-t">
      {changes.map((change) => {
        const { id, name, state } = change;
        const mayCancel = state === 'scheduled' && (change.outlet_id !== null || menu.standing.may_change_master);
        return (
          <li key={id} className="relative flex items-center gap-3 px-4 py-3 hover:bg-canvas/70 sm:px-5">
            <div className="min-w-0 grow">
              <button
                type="button"
                onClick={() => onTask({ kind: 'open', change })}
                className="text-left font-semibold wrap-anywhere after:absolute after:inset-0"
              >
                {name}
              </button>
              <p className="text-sm text-muted wrap-anywhere">
                {placeOf(change)} · {counted(change.line_count, 'change')} · {timeOf(change)}
              </p>
            </div>
            {state === 'applied' && <Badge tone="ok">Applied</Badge>}
            {state === 'cancelled' && <Badge>Cancelled</Badge>}
            {mayCancel && (
              <Button
                size="sm"
                aria-label={`Cancel ${name} for ${placeOf(change)}`}
                onClick={() => onTask({ kind: 'cancel', change })}
                className="relative"
              >
                Cancel
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function ChangeDrawer({ change: { id, name }, onClose }: { change: MenuChange; onClose: () => void }): ReactElement {
  return (
    <Drawer title={name} onClose={onClose}>
      <Loaded query={useData(getMenuChange, { params: { id } })}>
        {(change) => {
          const at = (instant: string): string => formatInstant(instant, change.time_zone);
          const ending = change.cancelled_by ? `Cancelled by ${change.cancelled_by}` : 'Applied';
          return (
            <div className="grid grid-cols-1 gap-3">
              <p className="font-medium">
                {placeOf(change)} · {timeOf(change)}
              </p>
              <p className="text-sm text-muted">
                Planned by {change.created_by} on {at(change.created_at)}.
                {change.ended_at && ` ${ending} on ${at(change.ended_at)}.`}
              </p>
              {change.skipped_count > 0 && (
                <Notice tone="warn">{change.skipped_count} of these had been removed from the menu by then.</Notice>
              )}
              <LinesTable change={change} />
            </div>
          );
        }}
      </Loaded>
    </Drawer>
  );
}

function CancelDialog({ change, onClose }: { change: MenuChange; onClose: () => void }): ReactElement {
  const cancel = useAction(cancelMenuChange, {
    onSuccess: () => {
      toast.success(`${change.name} cancelled`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Cancel ${change.name}?`}
      description={`${placeOf(change)} will not change on ${timeOf(change)}. Other scheduled changes keep the prices that they list.`}
      confirmLabel="Cancel the change"
      cancelLabel="Keep it"
      busy={cancel.isPending}
      error={cancel.error?.message}
      onConfirm={() => cancel.mutate({ params: { id: change.id } })}
      onClose={onClose}
    />
  );
}
