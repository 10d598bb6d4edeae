import { unsubscribeFromNewsletter } from '../../../protocol/routes/enquiries.ts';

/** The page asks before it acts. */
export function newsletterPage(action: 'confirm' | 'unsubscribe', token: string): string {
  return `/newsletter?${action}=${encodeURIComponent(token)}`;
}

export function oneClickPath(token: string): string {
  return unsubscribeFromNewsletter.path.replace(':token', token);
}
