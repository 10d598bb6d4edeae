import { type ReactElement, useState } from 'react';
import type { DataOf } from '../../../protocol/endpoint.ts';
import { listSessions, revokeSession } from '../../../protocol/routes/auth.ts';
import { useSettings } from '../../platform/office.ts';
import { useAction, useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { browserName } from './browser-name.ts';

type Session = DataOf<typeof listSessions>;

function SessionItem({ session, onEnd }: { session: Session; onEnd: () => void }): ReactElement {
  const { time_zone: timeZone } = useSettings();
  return (
    <li className="flex items-center gap-3 px-4 py-3 sm:px-5">
      <div className="min-w-0 grow">
        <p className="line-clamp-2 font-medium wrap-anywhere">{browserName(session.userAgent)}</p>
        <p className="text-xs text-muted">Since {formatInstant(session.createdAt, timeZone)}</p>
      </div>
      {session.current ? (
        <Badge tone="ok">This browser</Badge>
      ) : (
        <Button size="sm" onClick={onEnd}>
          End session
        </Button>
      )}
    </li>
  );
}

function EndDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactElement {
  const end = useAction(revokeSession, { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title="End this session?"
      description="Whoever is using it is signed out at once. If it was not you, change your password too."
      confirmLabel="End session"
      busy={end.isPending}
      error={end.error?.message}
      onConfirm={() => end.mutate({ params: { id: session.id } })}
      onClose={onClose}
    />
  );
}

export function SessionsCard(): ReactElement {
  const query = useList(listSessions);
  const [ending, setEnding] = useState<Session | null>(null);
  return (
    <Card flush title="Where you are signed in">
      <Loaded query={query} skeleton={<SkeletonRows rows={2} className="p-5" />}>
        {(sessions) => (
          <ul aria-label="Sessions" className="divide-y">
            {sessions.map((session) => (
              <SessionItem key={session.id} session={session} onEnd={() => setEnding(session)} />
            ))}
          </ul>
        )}
      </Loaded>
      {ending && <EndDialog session={ending} onClose={() => setEnding(null)} />}
    </Card>
  );
}
