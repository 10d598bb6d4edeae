import type { ReactElement } from 'react';

export function VerifyEmailBanner(): ReactElement | null {
  return null;
}
