import type { ReactElement } from 'react';

export function FloorPage(): ReactElement {
  return <h1>Floor</h1>;
}
