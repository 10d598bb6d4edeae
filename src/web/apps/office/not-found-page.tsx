import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'react-router';
import { buttonClass } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { PageTitle } from '../../ui/page-title.tsx';

export function NotFoundPage(): ReactElement {
  const { pathname } = useLocation();
  useEffect(() => console.error('404: no page at', pathname), [pathname]);
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center">
      <PageTitle>Page not found</PageTitle>
      <Logo />
      <h1 className="text-8xl font-bold text-brand">404</h1>
      <p className="text-lg">Oops! The page you're looking for isn't on the menu.</p>
      <a href="/" className={buttonClass({ variant: 'primary', className: 'mt-2' })}>
        Back to the start
      </a>
    </main>
  );
}
