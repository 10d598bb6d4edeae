import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { SUBSCRIPTION_STATUSES } from '../../../domain/billing/status.ts';
import { getOverview, type Overview } from '../../../protocol/routes/operator.ts';
import { getDeskSummary } from '../../../protocol/routes/support.ts';
import { useData } from '../../platform/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { formatCount } from '../../ui/report/words.ts';
import { Stat } from '../../ui/stat.tsx';
import { NoSmtpNotice } from './no-smtp-notice.tsx';
import { STANDINGS } from './standing.tsx';

const FRESH = { refetchInterval: 20_000 };

function CountLink({ to, label, count }: { to: string; label: string; count: number }): ReactElement {
  return (
    <Link
      to={to}
      className="flex min-h-11 items-center gap-3 border-b px-4 -outline-offset-2 last:border-0 hover:bg-canvas sm:px-5"
    >
      <span className="grow">{label}</span>
      <span className={count > 0 ? 'font-display text-lg font-bold' : 'text-muted'}>{formatCount(count)}</span>
      <ChevronRight aria-hidden className="size-4 text-muted" />
    </Link>
  );
}

function Waiting({ overview }: { overview: Overview }): ReactElement {
  return (
    <Card flush title="Waiting for you">
      <Loaded query={useData(getDeskSummary, {}, FRESH)} skeleton={<div className="h-22 border-b" />}>
        {({ openChats, openRequests }) => (
          <>
            <CountLink to="/chats" label="Open chats" count={openChats} />
            <CountLink to="/chats?show=requests" label="Open add-on requests" count={openRequests} />
          </>
        )}
      </Loaded>
      <CountLink to="/messages" label="Open contact messages" count={overview.openContactMessages} />
      <CountLink to="/outbox?show=failed" label="Failed mail" count={overview.failedMail} />
      <CountLink to="/outbox?show=waiting" label="Waiting mail" count={overview.waitingMail} />
    </Card>
  );
}

export function OverviewPage(): ReactElement {
  return (
    <div className="grid gap-4">
      <PageHeader title="Overview" />
      <NoSmtpNotice />
      <Loaded query={useData(getOverview, {}, FRESH)}>
        {(overview) => (
          <>
            <div className="grid grid-cols-2 gap-4 md:grid-cols-4">
              <Stat label="Restaurants" value={formatCount(overview.restaurants)} />
              <Stat label="New in 30 days" value={formatCount(overview.newRestaurants)} />
              <Stat label="Demos" value={formatCount(overview.demos)} />
              <Stat label="Subscribers" value={formatCount(overview.confirmedSubscribers)} />
            </div>
            <div className="grid items-start gap-4 md:grid-cols-2">
              <Waiting overview={overview} />
              <Card flush title="Subscriptions">
                {SUBSCRIPTION_STATUSES.map((status) => (
                  <CountLink
                    key={status}
                    to={`/subscriptions?status=${status}`}
                    label={STANDINGS[status].label}
                    count={overview.subscriptions[status]}
                  />
                ))}
              </Card>
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}
