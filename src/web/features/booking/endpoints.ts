import type {
  bookTable,
  cancelGuestBooking,
  getBookingOffer,
  getGuestBooking,
  getGuestCalendar,
  getGuestSlots,
} from '../../../protocol/routes/guest-booking.ts';
import { lightEndpoint } from '../../platform/api.ts';

const OUTLET = '/api/guest/restaurants/:restaurantId/outlets/:outletId';
const BOOKING = '/api/guest/bookings/:token';
const read = { method: 'GET', access: 'public' } as const;
const write = { method: 'POST', access: 'public' } as const;

export interface OutletParams {
  restaurantId: string;
  outletId: string;
}

export const OFFER = lightEndpoint<typeof getBookingOffer>({ ...read, path: `${OUTLET}/booking` });
export const SLOTS = lightEndpoint<typeof getGuestSlots>({ ...read, path: `${OUTLET}/slots` });
export const BOOK = lightEndpoint<typeof bookTable>({ ...write, path: `${OUTLET}/bookings` });
export const VIEW = lightEndpoint<typeof getGuestBooking>({ ...read, path: BOOKING });
export const CALENDAR = lightEndpoint<typeof getGuestCalendar>({ ...read, path: `${BOOKING}/calendar` });
export const CANCEL = lightEndpoint<typeof cancelGuestBooking>({ ...write, path: `${BOOKING}/cancel` });
