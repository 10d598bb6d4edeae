import { MapPinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { createBrowserRouter, Navigate, type RouteObject, useParams } from 'react-router';
import { useProfile } from '../../features/operator/profile.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { PageTitle } from '../../ui/page-title.tsx';
import { Gate } from './gate.tsx';
import { type ConsolePage, PAGES } from './pages.ts';

function PageFrame({ page: { label, hosted, Component, Detail } }: { page: ConsolePage }): ReactElement {
  const { selfHosted } = useProfile();
  const Page = (useParams().id && Detail) || Component;
  if (hosted && selfHosted) return <Navigate replace to="/restaurants" />;
  return (
    <>
      <PageTitle>{`${label} · Operator`}</PageTitle>
      <Page />
    </>
  );
}

function routeOf(page: ConsolePage): RouteObject {
  return { path: page.Detail ? `${page.path}/:id?` : page.path, element: <PageFrame key={page.path} page={page} /> };
}

export const router = createBrowserRouter(
  [
    {
      element: <Gate />,
      errorElement: <ErrorState title="This page ran into a problem" onRetry={() => window.location.reload()} />,
      children: [
        ...PAGES.map(routeOf),
        { path: '*', element: <EmptyState icon={MapPinOff} tone="neutral" title="The console has no such page" /> },
      ],
    },
  ],
  { basename: '/operator' },
);
