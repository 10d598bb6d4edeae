import { type ReactElement, useEffect } from 'react';
import { Navigate } from 'react-router';
import { appForPath } from '../../protocol/apps.ts';

function isOutsideTheOffice(path: string): boolean {
  const { pathname } = new URL(path, window.location.origin);
  return /^\/api(\/|$)/.test(pathname) || appForPath(pathname) !== 'office';
}

/** A redirect that also reaches the pages which this bundle's router does not hold. */
export function GoTo({ path }: { path: string }): ReactElement | null {
  const isOutside = isOutsideTheOffice(path);
  useEffect(() => {
    if (isOutside) window.location.replace(path);
  }, [isOutside, path]);
  return isOutside ? null : <Navigate to={path} replace />;
}
