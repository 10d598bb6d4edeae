import type { ReactElement } from 'react';

export function ReplyCount(): ReactElement | null {
  return null;
}
