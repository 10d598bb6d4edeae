import type { ReactElement } from 'react';
import type { Cycle } from '../../../../domain/billing/plans.ts';
import {
  createSubscription,
  type SubscriptionView,
  updateSubscription,
} from '../../../../protocol/routes/subscriptions.ts';
import { api } from '../../../platform/session.ts';
import { toastDone } from '../toasts.ts';
import { shortName, useDayText } from '../wording.ts';
import { ChangeDialog, type CountField } from './change-dialog.tsx';
import type { OfferedPlan } from './offered-plans.ts';

function countField(unit: 'table' | 'outlet'): CountField {
  return {
    label: `Number of ${unit}s`,
    hint: `At least those that you have. Any ${unit} added beyond this is charged from that day.`,
    choose: (quantity) => ({ quantity }),
  };
}

interface SwitchDialogProps {
  subscription: SubscriptionView | null;
  plan: OfferedPlan;
  cycle: Cycle;
  onClose: () => void;
}

export function SwitchDialog({ subscription, plan, cycle, onClose }: SwitchDialogProps): ReactElement {
  const dayText = useDayText();
  const name = shortName(plan.name);

  function announce({ scheduledChange }: SubscriptionView): void {
    if (!scheduledChange) toastDone('Plan Changed', `Successfully changed to ${name} plan`);
    else toastDone('Plan Change Scheduled', `You move to the ${name} plan on ${dayText(scheduledChange.effectiveAt)}`);
  }

  return (
    <ChangeDialog
      title={`${name} plan, billed ${cycle}`}
      choice={{ planId: plan.id, cycle }}
      count={plan.priceUnit ? countField(plan.priceUnit) : undefined}
      apply={(body) =>
        subscription
          ? api.call(updateSubscription, { params: { id: subscription.id }, body })
          : api.call(createSubscription, { body: { ...body, planId: plan.id } })
      }
      onDone={announce}
      onClose={onClose}
    />
  );
}
