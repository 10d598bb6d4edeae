import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { ApiError } from './api.ts';
import { useCan } from './office.ts';

const ACTIONS: Record<string, string> = { plan_limit: 'Upgrade your plan', subscription_lapsed: 'Open billing' };

/** The failure, unless it is one that `PlanRefusal` shows. */
export function otherFailure(error: ApiError | null): ApiError | null {
  return error && error.code in ACTIONS ? null : error;
}

/** A refusal that only the subscription can lift, with the way there. */
export function PlanRefusal({ error, className }: { error: ApiError | null; className?: string }): ReactElement | null {
  const canManage = useCan('billing.manage');
  const label = error && ACTIONS[error.code];
  if (!label) return null;
  const action = canManage && (
    <Link to="/subscription" className={buttonClass({ size: 'sm' })}>
      {label}
    </Link>
  );
  return (
    <Notice tone="danger" action={action} className={className}>
      {error.message} {!canManage && 'Only an owner can change the subscription.'}
    </Notice>
  );
}
