import type { ReactElement } from 'react';

export function SupportPage(): ReactElement {
  return <h1>Support chat</h1>;
}
