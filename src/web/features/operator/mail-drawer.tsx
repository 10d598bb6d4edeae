import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { getOutboxMail, type MailView, retryOutboxMail } from '../../../protocol/routes/operator.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Drawer } from '../../ui/drawer.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { useProfile } from './profile.ts';

const REFRESH_MS = 2_000;

export function MailBadge({ status, lastError }: MailView): ReactElement {
  if (status === 'sent') return <Badge tone="ok">Sent</Badge>;
  if (status === 'expired') return <Badge>Expired</Badge>;
  if (status === 'failed') return <Badge tone="danger">Failed</Badge>;
  return lastError ? <Badge tone="warn">Retrying</Badge> : <Badge>Waiting</Badge>;
}

function TimeRow({ label, instant }: { label: string; instant: string | null }): ReactElement | null {
  if (!instant) return null;
  return (
    <DescriptionRow label={label}>
      <LocalTime instant={instant} />
    </DescriptionRow>
  );
}

export function MailDrawer({ listed, onClose }: { listed: MailView; onClose: () => void }): ReactElement {
  const { smtpConfigured } = useProfile();
  const params = { id: listed.id };
  const mail = useData(getOutboxMail, { params }, { refetchInterval: smtpConfigured && REFRESH_MS }).data ?? listed;
  const retry = useAction(retryOutboxMail, { onError: ({ message }) => toast.error(message) });
  const footer = smtpConfigured && (mail.status === 'waiting' || mail.status === 'failed') && (
    <Button variant="primary" icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate({ params })}>
      Try again now
    </Button>
  );
  return (
    <Drawer title={mail.subject} onClose={onClose} footer={footer}>
      <div className="grid gap-4">
        <DescriptionList>
          <DescriptionRow label="Status">
            <MailBadge {...mail} />
          </DescriptionRow>
          <DescriptionRow label="To">{mail.to}</DescriptionRow>
          {mail.replyTo && <DescriptionRow label="Reply to">{mail.replyTo}</DescriptionRow>}
          <TimeRow label="Queued" instant={mail.createdAt} />
          <TimeRow label="Sent" instant={mail.sentAt} />
          {smtpConfigured && <TimeRow label="Next attempt" instant={mail.nextAttemptAt} />}
          {mail.attempts > 0 && <DescriptionRow label="Attempts">{mail.attempts}</DescriptionRow>}
        </DescriptionList>
        {mail.lastError && (
          <Notice tone="warn" title="Last error" className="wrap-anywhere">
            {mail.lastError}
          </Notice>
        )}
        <div className="grid gap-3 rounded-control bg-sunken p-3 wrap-anywhere">
          <p className="whitespace-pre-wrap">{mail.paragraphs.join('\n\n')}</p>
          {/* Text to copy and not a link: following it would act as the mail's reader. */}
          {mail.action && (
            <p>
              <span className="font-semibold">{mail.action.label}: </span>
              <span className="select-all">{mail.action.url}</span>
            </p>
          )}
        </div>
      </div>
    </Drawer>
  );
}
