import '../../ui/theme.css';
import { type ReactElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BookingPage } from '../../features/booking/booking-page.tsx';
import { OwnBookingPage } from '../../features/booking/own-booking-page.tsx';
import { BillPage } from '../../features/guest-bill/bill-page.tsx';

/** Stands for a part that the address lacks. The server finds nothing by it, and the page says so. */
const ABSENT = '-';

/** Three pages that never lead to each other without a load need no router. */
function pageAt({ pathname, search }: Location): ReactElement {
  const [, section = '', restaurantId, outletId] = pathname.split('/');
  const token = new URLSearchParams(search).get('t') || ABSENT;
  if (section.toLowerCase() === 'bill') return <BillPage token={token} />;
  if (restaurantId === 'view') return <OwnBookingPage token={token} />;
  return <BookingPage params={{ restaurantId: restaurantId || ABSENT, outletId: outletId || ABSENT }} />;
}

createRoot(document.getElementById('root') as HTMLElement).render(<StrictMode>{pageAt(location)}</StrictMode>);
