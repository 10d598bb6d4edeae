import { Lock } from 'lucide-react';
import { type ReactElement, Suspense, useEffect } from 'react';
import { Link } from 'react-router';
import { PERMISSIONS } from '../../../domain/staff/permissions.ts';
import { GoTo } from '../../platform/go-to.tsx';
import { useCan, useIsHosted, useSettings } from '../../platform/office.ts';
import { rememberOutlet } from '../../platform/outlet.ts';
import { buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageTitle } from '../../ui/page-title.tsx';
import type { OfficePage } from './pages.ts';
import { Starting } from './starting.tsx';

export function PageFrame({ page: { label, permission, hosted, Component } }: { page: OfficePage }): ReactElement {
  const isAllowed = useCan(permission);
  const isHosted = useIsHosted();
  const outletId = useSettings().outlet_id;
  // Not on signing in, since a cashier who only passes through must reach the till that this browser already is.
  useEffect(() => rememberOutlet(outletId), [outletId]);
  if (hosted && !isHosted) return <GoTo path="/start" />;
  return (
    <>
      <PageTitle>{label}</PageTitle>
      {isAllowed ? (
        <Suspense fallback={<Starting />}>
          <Component />
        </Suspense>
      ) : (
        <EmptyState
          icon={Lock}
          tone="neutral"
          title="This page is not for your role"
          description={`You may not ${PERMISSIONS[permission].does}. Ask the owner or a manager if you need to.`}
          action={
            <Link to="/start" className={buttonClass()}>
              Go to your first screen
            </Link>
          }
          className="min-h-[60dvh]"
        />
      )}
    </>
  );
}
