import type { ReactElement } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { useProfile } from './profile.ts';

export function NoSmtpNotice(): ReactElement | null {
  if (useProfile().smtpConfigured) return null;
  return (
    <Notice tone="warn" title="No SMTP server is set">
      Mail waits in the outbox, password resets included. Start the server with{' '}
      <code className="whitespace-nowrap">--smtp-url</code> to send it.
    </Notice>
  );
}
