import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { buttonClass } from './button.tsx';
import { Notice } from './notice.tsx';

export function needsAddOn<Failure extends { code: string }>(
  error: Failure | null | undefined,
): error is Failure & { code: 'add_on_required' } {
  return error?.code === 'add_on_required';
}

interface AddOnOfferProps {
  /** The server's refusal, which knows the way in from this restaurant's plan. */
  message: string;
  /** Whether this person may change the subscription. */
  canBuy: boolean;
  className?: string;
}

export function AddOnOffer({ message, canBuy, className }: AddOnOfferProps): ReactElement {
  const action = canBuy && (
    <Link to="/subscription" className={buttonClass({ size: 'sm' })}>
      Get Advanced Analytics
    </Link>
  );
  return (
    <Notice tone="brand" action={action} className={className}>
      {message} {!canBuy && 'Only an owner can change the subscription.'}
    </Notice>
  );
}
