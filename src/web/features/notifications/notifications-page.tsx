import type { ReactElement } from 'react';

export function NotificationsPage(): ReactElement {
  return <h1>Notifications</h1>;
}
