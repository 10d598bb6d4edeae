import type { ReservationSource, ReservationStatus } from '../../../../domain/reservation/reservation.ts';

export interface ReservationRows {
  reservations: {
    outlet_id: string;
    id: string;
    customer_name: string;
    phone: string;
    party_size: number;
    starts_at_ms: number;
    ends_at_ms: number;
    note: string;
    status: ReservationStatus;
    seated_at_ms: number | null;
    search_text: string;
    created_at: string;
    email: string;
    source: ReservationSource;
    left_at_ms: number | null;
    phone_key: string | null;
  };
  reserved_tables: { outlet_id: string; reservation_id: string; table_id: string };
}

export const RESERVATION_TABLES = {
  reserved_tables: true,
  reservations: true,
} satisfies Record<keyof ReservationRows, true>;
