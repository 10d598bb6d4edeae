import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getHealth } from '../../../protocol/routes/system.ts';
import { useData } from '../../platform/queries.ts';
import { useSession } from '../../platform/session.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { DemoButton } from './demo-button.tsx';
import { WelcomeFrame } from './welcome-frame.tsx';

const THINGS_TO_TRY = [
  'Take an order and a payment at the till',
  'Watch its ticket reach the kitchen display',
  'Read reports on 90 days of generated sales',
];

export function DemoPage(): ReactElement {
  const health = useData(getHealth);
  const user = useSession()?.user;
  return (
    <WelcomeFrame title="See Pangat at work" description="A private demo restaurant, deleted after 24 hours.">
      <ul className="grid gap-2.5">
        {THINGS_TO_TRY.map((thing) => (
          <li key={thing} className="flex gap-2.5">
            <Check aria-hidden className="size-5 shrink-0 text-ok" />
            {thing}
          </li>
        ))}
      </ul>
      {user && !user.demo && <Notice>Opening the demo signs this browser out of {user.restaurantName}.</Notice>}
      <Loaded query={health} skeleton={<Skeleton className="h-19" />}>
        {({ demo }) =>
          demo ? <DemoButton variant="primary" /> : <Notice>This server does not offer the demo.</Notice>
        }
      </Loaded>
      <p className="border-t pt-6 text-center text-muted">
        Ready for your own restaurant?{' '}
        <Link to="/signup" className="link">
          Create an account
        </Link>
      </p>
    </WelcomeFrame>
  );
}
