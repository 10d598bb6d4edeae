import type { ReactElement } from 'react';

export function ReservationsPage(): ReactElement {
  return <h1>Reservations</h1>;
}
