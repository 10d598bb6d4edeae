import type { ReactElement } from 'react';

export function KitchenTimesPage(): ReactElement {
  return <h1>Kitchen times</h1>;
}
