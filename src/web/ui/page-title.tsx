import type { ReactElement } from 'react';

/** The tab's title. React moves it into the head. */
export function PageTitle({ children }: { children: string }): ReactElement {
  return <title>{`${children} · Pangat`}</title>;
}
