import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';

/** A mailed link's token. It is moved out of the address bar into the tab's history, where a reload still finds it. */
export function useLinkToken(): string {
  const { pathname, hash, state } = useLocation();
  const navigate = useNavigate();
  const token = new URLSearchParams(hash.slice(1)).get('token');
  useEffect(() => {
    if (token) navigate(pathname, { replace: true, state: { token } });
  }, [token, pathname, navigate]);
  return token ?? state?.token ?? '';
}
