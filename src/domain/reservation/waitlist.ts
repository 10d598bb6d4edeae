export const WAITING_STATUSES = ['waiting', 'told', 'seated', 'left'] as const;
export type WaitingStatus = (typeof WAITING_STATUSES)[number];

export const STILL_WAITING: readonly WaitingStatus[] = ['waiting', 'told'];

export const WAITLIST_LIMITS = {
  parties: 200,
  /** After this long a party has surely gone, even if nobody took it off. */
  hours: 12,
} as const;

export interface WaitingParty {
  id: string;
  customerName: string;
  phone: string;
  partySize: number;
  note: string;
  status: WaitingStatus;
  joinedAtMs: number;
  /** What it was told on joining. Null if no table could seat it. */
  quotedMinutes: number | null;
  toldAtMs: number | null;
  /** What holds its tables once it is seated. */
  reservationId: string | null;
}
