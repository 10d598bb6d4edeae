import { CalendarClock, CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { payNow, type SubscriptionView, updateSubscription } from '../../../../protocol/routes/subscriptions.ts';
import { useCan } from '../../../platform/office.ts';
import { useAction } from '../../../platform/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { lapseOf } from '../standing.ts';
import { toastDone, toastFailure, toastRefused } from '../toasts.ts';
import { moneyText, priceText, shortName, useDayText } from '../wording.ts';
import { goToPaymentMethods } from './payment-methods-link.ts';

type Props = { subscription: SubscriptionView };

function PayButtons({ subscription: { id } }: Props): ReactElement {
  const pay = useAction(payNow, {
    onSuccess: ({ unpaid }) =>
      unpaid
        ? toastDone('Payment Started', 'Your bank has yet to confirm it')
        : toastDone('Payment Received', 'Thank you. Nothing more is owed'),
    onError: ({ message }) => toastRefused('Payment failed', message),
  });
  return (
    <>
      <Button size="sm" onClick={goToPaymentMethods}>
        Update payment method
      </Button>
      <Button size="sm" variant="primary" busy={pay.isPending} onClick={() => pay.mutate({ params: { id } })}>
        Pay now
      </Button>
    </>
  );
}

function Arrears({ subscription }: Props): ReactElement | null {
  const canManage = useCan('billing.manage');
  const dayText = useDayText();
  const { unpaid } = subscription;
  const lapse = lapseOf(subscription, dayText);
  if (!lapse && !unpaid) return null;
  const canPay = canManage && unpaid && !unpaid.pending;
  return (
    <Notice tone={lapse?.tone} title={lapse?.title} action={canPay && <PayButtons subscription={subscription} />}>
      {unpaid && (
        <p>
          {moneyText(unpaid.amount, unpaid.currency)} is {unpaid.pending ? 'waiting for your bank.' : 'unpaid.'}
          {unpaid.failure && ` ${unpaid.failure.replace(/\.?$/, '.')}`}
          {unpaid.nextAttemptAt && !unpaid.pending && ` We will try again on ${dayText(unpaid.nextAttemptAt)}.`}
        </p>
      )}
      {lapse && <p>{lapse.text}</p>}
    </Notice>
  );
}

function ScheduledChange({
  subscription: { id, planId, planName, cycle, scheduledChange },
}: Props): ReactElement | null {
  const canManage = useCan('billing.manage');
  const dayText = useDayText();
  const keep = useAction(updateSubscription, {
    onSuccess: () => toastDone('Change Called Off', `You stay on the ${shortName(planName)} plan`),
    onError: () => toastFailure('changePlan'),
  });
  if (!scheduledChange) return null;
  const action = canManage && (
    <Button size="sm" busy={keep.isPending} onClick={() => keep.mutate({ params: { id }, body: { planId, cycle } })}>
      Keep my present plan
    </Button>
  );
  return (
    <Notice icon={CalendarClock} action={action}>
      On {dayText(scheduledChange.effectiveAt)} you move to the {shortName(scheduledChange.planName)} plan, at{' '}
      {priceText(scheduledChange)}.
    </Notice>
  );
}

function NoWayToPay({ subscription: { nextInvoice, hasPaymentMethod, unpaid } }: Props): ReactElement | null {
  const canManage = useCan('billing.manage');
  const dayText = useDayText();
  if (hasPaymentMethod || unpaid || !nextInvoice || nextInvoice.amount === 0) return null;
  const action = canManage && (
    <Button size="sm" onClick={goToPaymentMethods}>
      Go to payment methods
    </Button>
  );
  return (
    <Notice tone="neutral" icon={CreditCard} action={action}>
      To keep your plan, add a payment method by {dayText(nextInvoice.date)}. Nothing is charged until then.
    </Notice>
  );
}

export function PlanNotices(props: Props): ReactElement {
  return (
    <>
      <Arrears {...props} />
      <ScheduledChange {...props} />
      <NoWayToPay {...props} />
    </>
  );
}
