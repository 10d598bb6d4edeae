import { lazy, type ReactElement, Suspense } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { useUser } from '../../platform/office.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { ChangesView } from './changes/changes-view.tsx';
import { ListView } from './list/list-view.tsx';
import { GridView } from './menu/grid-view.tsx';

// The chart library is the bulk of this page.
const CompareView = lazy(async () => ({ default: (await import('./compare/compare-view.tsx')).CompareView }));

const VIEWS = [
  { view: undefined, label: 'Outlets', View: ListView, needs: 'reports.read' },
  { view: 'compare', label: 'Compare', View: CompareView, needs: 'reports.read' },
  { view: 'menu', label: 'Menu by outlet', View: GridView, needs: 'reports.read' },
  { view: 'changes', label: 'Scheduled changes', View: ChangesView, needs: 'menu.manage' },
] as const;

export function OutletsPage(): ReactElement {
  const { view } = useParams();
  const { permissions } = useUser();
  const views = VIEWS.filter(({ needs }) => permissions.includes(needs));
  const open = views.find((one) => one.view === view);
  if (!open) return <Navigate replace to="/outlets" />;
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Outlets"
        description="They share one master menu. Each has its own settings, staff and books."
      />
      <nav aria-label="Outlets" className={TAB_LIST_CLASS}>
        {views.map((one) => (
          <Link
            key={one.label}
            to={one.view ? `/outlets/${one.view}` : '/outlets'}
            aria-current={one === open ? 'page' : undefined}
            className={tabClass(one === open)}
          >
            {one.label}
          </Link>
        ))}
      </nav>
      <Suspense fallback={<SkeletonRows />}>
        <open.View />
      </Suspense>
    </div>
  );
}
