import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { hasEnded } from '../../../../domain/billing/status.ts';
import {
  cancelSubscription,
  reactivateSubscription,
  type SubscriptionView,
  updateSubscription,
} from '../../../../protocol/routes/subscriptions.ts';
import { useCan } from '../../../platform/office.ts';
import { useAction } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { DownloadDialog } from '../invoices/download-dialog.tsx';
import { toastDone, toastFailure } from '../toasts.ts';
import { shortName, useDayText } from '../wording.ts';
import { ChangeDialog } from './change-dialog.tsx';

interface DialogProps {
  subscription: SubscriptionView;
  onClose: () => void;
}

function toastReactivated(): void {
  toastDone('Subscription Reactivated', 'Your subscription will renew as before');
}

function CancelDialog({ subscription: { id, currentPeriodEnd }, onClose }: DialogProps): ReactElement {
  const dayText = useDayText();
  const cancel = useAction(cancelSubscription, {
    onSuccess: () => {
      toastDone('Subscription Cancelled', 'Your subscription will be cancelled at the end of the current period');
      onClose();
    },
    onError: () => toastFailure('cancel'),
  });
  return (
    <ConfirmDialog
      danger
      title="Cancel your subscription?"
      description={`You keep your plan until ${dayText(currentPeriodEnd)}, and can reactivate it at any time. Afterwards your data stays, and selling, reports and exports carry on.`}
      confirmLabel="Cancel Subscription"
      cancelLabel="Keep my plan"
      busy={cancel.isPending}
      error={cancel.error?.message}
      onConfirm={() => cancel.mutate({ params: { id }, body: { cancel_at_cycle_end: true } })}
      onClose={onClose}
    />
  );
}

function RestartDialog({ subscription: { id, planId, planName }, onClose }: DialogProps): ReactElement {
  return (
    <ChangeDialog
      title={`Start the ${shortName(planName)} plan again`}
      choice={{ planId }}
      failure="reactivate"
      apply={({ amountDue }) => api.call(reactivateSubscription, { params: { id }, body: { amountDue } })}
      onDone={toastReactivated}
      onClose={onClose}
    />
  );
}

function EndTrialDialog({ subscription: { id, planName }, onClose }: DialogProps): ReactElement {
  return (
    <ChangeDialog
      title="End the trial and start paying"
      choice={{ endTrial: true }}
      apply={(body) => api.call(updateSubscription, { params: { id }, body })}
      onDone={() => toastDone('Subscription Started', `You are on the ${shortName(planName)} plan`)}
      onClose={onClose}
    />
  );
}

const DIALOGS = { download: DownloadDialog, cancel: CancelDialog, restart: RestartDialog, endTrial: EndTrialDialog };

export function PlanActions({ subscription }: { subscription: SubscriptionView }): ReactElement {
  const { id, status, cancelAtPeriodEnd, hasPaymentMethod } = subscription;
  const canManage = useCan('billing.manage');
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = open && DIALOGS[open];
  const resume = useAction(reactivateSubscription, {
    onSuccess: toastReactivated,
    onError: () => toastFailure('reactivate'),
  });
  const isRenewing = !hasEnded(status) && !cancelAtPeriodEnd;

  function reactivate(): void {
    if (hasEnded(status)) setOpen('restart');
    // Should the period have run out since the page loaded, this is refused rather than charged unseen.
    else resume.mutate({ params: { id }, body: { amountDue: 0 } });
  }

  return (
    <div className="flex flex-wrap gap-2 border-t pt-4 max-sm:*:grow">
      <Button icon={Download} onClick={() => setOpen('download')} className="sm:mr-auto">
        Download Invoice
      </Button>
      {canManage && isRenewing && status === 'trialing' && hasPaymentMethod && (
        <Button onClick={() => setOpen('endTrial')}>Start paying today</Button>
      )}
      {/* One button in both states, so that the keyboard keeps its place. */}
      {canManage && (
        <Button
          variant={isRenewing ? 'secondary' : 'primary'}
          busy={resume.isPending}
          onClick={isRenewing ? () => setOpen('cancel') : reactivate}
        >
          {isRenewing ? 'Cancel Subscription' : 'Reactivate'}
        </Button>
      )}
      {OpenDialog && <OpenDialog subscription={subscription} onClose={() => setOpen(null)} />}
    </div>
  );
}
