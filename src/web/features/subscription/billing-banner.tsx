import type { ReactElement } from 'react';

export function BillingBanner(): ReactElement | null {
  return null;
}
