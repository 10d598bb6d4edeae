import type { ReactElement } from 'react';

export function UnreadCount(): ReactElement | null {
  return null;
}
