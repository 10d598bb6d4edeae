import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../../platform/office.ts';
import { PlanCharge } from '../../../platform/plan-charge.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import type { Draft } from './use-draft.ts';

/** Why the last save did not happen, and what the next one will cost. */
export function SaveNotices({ draft: { lost, growth, save } }: { draft: Draft }): ReactElement {
  const canPay = useCan('billing.manage');
  const needsPlan = save.error?.code === 'plan_limit' || save.error?.code === 'subscription_lapsed';
  const action = needsPlan && canPay && (
    <Link to="/subscription" className={buttonClass({ size: 'sm' })}>
      Open billing
    </Link>
  );
  return (
    <>
      {lost && (
        <Notice tone="warn" title="Not saved yet: somebody else changed the plan">
          Their changes are now here with yours.{' '}
          {lost.length > 0 && `You both changed ${lost.join(', ')}, where theirs stand. `}
          Check it and save again.
        </Notice>
      )}
      {!lost && save.error && (
        <Notice tone="danger" title="Not saved" action={action}>
          {save.error.message}
        </Notice>
      )}
      {growth > 0 && <PlanCharge unit="table" count={growth} />}
    </>
  );
}
