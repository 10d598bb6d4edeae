import type { ReactElement } from 'react';

export function PrintersPage(): ReactElement {
  return <h1>Printers</h1>;
}
