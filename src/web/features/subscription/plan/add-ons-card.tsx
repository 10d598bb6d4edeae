import { type ReactElement, useState } from 'react';
import {
  type AddOnView,
  type SubscriptionView,
  updateSubscription,
} from '../../../../protocol/routes/subscriptions.ts';
import { useCan } from '../../../platform/office.ts';
import { api } from '../../../platform/session.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { toastDone } from '../toasts.ts';
import { moneyText } from '../wording.ts';
import { ChangeDialog, type Choice } from './change-dialog.tsx';

interface Task {
  verb: 'Add' | 'Change' | 'Remove';
  addOn: AddOnView;
}

const DONE = { Add: 'added', Change: 'changed', Remove: 'removed' };

function heldOf({ addOns }: SubscriptionView, { id }: AddOnView): number {
  return addOns.find((held) => held.id === id)?.quantity ?? 0;
}

function AddOnDialog(props: Task & { subscription: SubscriptionView; onClose: () => void }): ReactElement {
  const { verb, addOn, subscription, onClose } = props;
  const others = subscription.addOns.filter(({ id }) => id !== addOn.id).map(({ id, quantity }) => ({ id, quantity }));
  const choose = (quantity: number): Choice => ({ addOns: [...others, { id: addOn.id, quantity }] });
  const initial = Math.max(1, heldOf(subscription, addOn));
  const isCounted = verb !== 'Remove' && addOn.maxQuantity > 1;
  return (
    <ChangeDialog
      title={`${verb} ${addOn.name}`}
      choice={verb === 'Remove' ? { addOns: others } : choose(initial)}
      count={isCounted ? { label: 'How many', hint: addOn.description, initial, choose } : undefined}
      apply={(body) => api.call(updateSubscription, { params: { id: subscription.id }, body })}
      onDone={() => toastDone('Add-ons Updated', `${addOn.name} has been ${DONE[verb]}`)}
      onClose={onClose}
    />
  );
}

function verbsFor(addOn: AddOnView, held: number): Task['verb'][] {
  if (held === 0) return ['Add'];
  return addOn.maxQuantity > 1 ? ['Change', 'Remove'] : ['Remove'];
}

interface AddOnsCardProps {
  subscription: SubscriptionView;
  addOns: readonly AddOnView[];
}

export function AddOnsCard({ subscription, addOns }: AddOnsCardProps): ReactElement {
  const canManage = useCan('billing.manage');
  const [task, setTask] = useState<Task | null>(null);
  return (
    <Card flush title="Add-ons">
      <ul aria-label="Add-ons" className="divide-y">
        {addOns.map((addOn) => {
          const held = heldOf(subscription, addOn);
          return (
            <li key={addOn.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3 sm:px-5">
              <div className="min-w-0 grow basis-44">
                <p className="flex flex-wrap items-center gap-x-2 font-medium">
                  {addOn.name}
                  {held > 0 && <Badge tone="ok">{addOn.maxQuantity > 1 ? `${held} added` : 'Added'}</Badge>}
                </p>
                <p className="text-sm text-muted">
                  {addOn.description} · {moneyText(addOn.monthlyPrice, addOn.currency)} a month
                </p>
              </div>
              {canManage &&
                verbsFor(addOn, held).map((verb) => (
                  <Button
                    key={verb}
                    size="sm"
                    aria-label={`${verb} ${addOn.name}`}
                    onClick={() => setTask({ verb, addOn })}
                  >
                    {verb}
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
      {task && <AddOnDialog {...task} subscription={subscription} onClose={() => setTask(null)} />}
    </Card>
  );
}
