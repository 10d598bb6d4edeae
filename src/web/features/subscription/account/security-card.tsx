import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../../ui/badge.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';

interface Safeguard {
  label: string;
  text: string;
  /** The words of its link to the profile. Without them, the product does not have it. */
  link?: string;
}

const SAFEGUARDS: Safeguard[] = [
  { label: 'Password and PIN', text: 'Each person changes their own.', link: 'Change' },
  { label: 'Signed-in browsers', text: 'See where you are signed in, and end any session.', link: 'View' },
  { label: 'Two-Factor Authentication', text: 'Signing in takes an email and a password.' },
  { label: 'Session Timeout', text: 'An idle browser stays signed in, so sign out of a shared computer.' },
  { label: 'API Access', text: 'There are no API keys. A program signs in as a member of staff.' },
  { label: 'Login History', text: 'Only the sessions that are still open are listed.' },
];

export function SecurityCard({ className }: { className?: string }): ReactElement {
  return (
    <Card flush title="Security" className={className}>
      <ul aria-label="Security" className="divide-y">
        {SAFEGUARDS.map(({ label, text, link }) => (
          <li key={label} className="flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
            <div className="min-w-0">
              <p className="font-medium">{label}</p>
              <p className="text-sm text-muted">{text}</p>
            </div>
            {link ? (
              <Link to="/profile" aria-label={`${link}: ${label}`} className={buttonClass({ size: 'sm' })}>
                {link}
              </Link>
            ) : (
              <Badge>Not available yet</Badge>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
