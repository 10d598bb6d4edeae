import { type ReactElement, useEffect } from 'react';
import { Navigate } from 'react-router';

const OUTSIDE_THE_OFFICE = /^\/(pos|kitchen|api)([/?#]|$)/;

/** A redirect that also reaches the pages which this bundle's router does not hold. */
export function GoTo({ path }: { path: string }): ReactElement | null {
  const isOutside = OUTSIDE_THE_OFFICE.test(path);
  useEffect(() => {
    if (isOutside) window.location.replace(path);
  }, [isOutside, path]);
  return isOutside ? null : <Navigate to={path} replace />;
}
