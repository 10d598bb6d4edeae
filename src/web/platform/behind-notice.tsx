import type { ReactElement } from 'react';
import { Notice } from '../ui/notice.tsx';

export function BehindNotice(): ReactElement {
  return <Notice tone="warn">The server is out of reach, so this may be out of date.</Notice>;
}
