import type { WaitingStatus } from '../../../../domain/reservation/waitlist.ts';

export interface BookingRows {
  booking_rules: { outlet_id: string; document: string };
  guest_notes: { outlet_id: string; phone_key: string; notes: string };
  waiting_parties: {
    outlet_id: string;
    id: string;
    customer_name: string;
    phone: string;
    party_size: number;
    note: string;
    status: WaitingStatus;
    joined_at_ms: number;
    quoted_minutes: number | null;
    told_at_ms: number | null;
    reservation_id: string | null;
  };
}

export const BOOKING_TABLES = {
  booking_rules: true,
  guest_notes: true,
  waiting_parties: true,
} satisfies Record<keyof BookingRows, true>;
