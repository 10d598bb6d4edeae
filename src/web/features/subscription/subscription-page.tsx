import type { ReactElement } from 'react';

export function SubscriptionPage(): ReactElement {
  return <h1>Subscription & Billing</h1>;
}
