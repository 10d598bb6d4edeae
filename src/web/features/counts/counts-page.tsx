import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { PageHeader } from '../../ui/page-header.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { CountReview } from './count-review.tsx';
import { CountSheet } from './count-sheet.tsx';
import { CountsTab } from './counts-tab.tsx';
import { StrandedNotice } from './stranded-notice.tsx';
import { UsageTab } from './usage-tab.tsx';
import { WasteTab } from './waste-tab.tsx';

const TABS = [
  { to: '/counts', label: 'Counts', Panel: CountsTab },
  { to: '/counts/waste', label: 'Waste', Panel: WasteTab },
  { to: '/counts/usage', label: 'Expected and actual', Panel: UsageTab },
] as const;

function Overview({ path }: { path: string }): ReactElement {
  const open = TABS.find(({ to }) => to === path) ?? TABS[0];
  return (
    <>
      <PageHeader title="Counts and waste" description="What is on the shelves, and where the rest went." />
      <nav aria-label="Counts and waste" className={TAB_LIST_CLASS}>
        {TABS.map(({ to, label }) => (
          <Link
            key={to}
            to={to}
            aria-current={to === open.to ? 'page' : undefined}
            className={tabClass(to === open.to)}
          >
            {label}
          </Link>
        ))}
      </nav>
      <open.Panel />
    </>
  );
}

function View(): ReactElement {
  const { view, id } = useParams();
  if (view === 'sheet' && id) return <CountSheet key={id} id={id} />;
  if (view === 'review' && id) return <CountReview key={id} id={id} />;
  return <Overview path={`/counts/${view ?? id}`} />;
}

export function CountsPage(): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-4">
      <StrandedNotice />
      <View />
    </div>
  );
}
