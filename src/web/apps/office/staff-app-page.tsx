import { type ReactElement, useEffect } from 'react';
import { getHealth } from '../../../protocol/routes/system.ts';
import { useData } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Logo } from '../../ui/logo.tsx';
import { PageTitle } from '../../ui/page-title.tsx';
import { Spinner } from '../../ui/spinner.tsx';

/** Long enough to read why the address is about to change, perhaps to another site's. */
const NOTICE_MS = 800;

function Leaving({ address }: { address: string }): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => window.location.replace(address), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  return (
    <a href={address} className="link">
      Go there now
    </a>
  );
}

export function StaffAppPage(): ReactElement {
  const health = useData(getHealth);
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center">
      <PageTitle>Staff application</PageTitle>
      <Logo />
      <h1 className="text-xl font-semibold">Redirecting to staff application...</h1>
      <Loaded query={health} skeleton={<Spinner />}>
        {({ staffAppUrl }) => <Leaving address={staffAppUrl} />}
      </Loaded>
    </main>
  );
}
