import { useLocation } from 'react-router';

/** The email that the screen before had, so that nobody types it twice. It travels in the history, not the address. */
export function useCarriedEmail(): string {
  const { state } = useLocation();
  return typeof state?.email === 'string' ? state.email : '';
}
