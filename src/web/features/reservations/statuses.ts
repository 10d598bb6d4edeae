import { Armchair, Ban, Check, type LucideIcon, Undo2, UserX } from 'lucide-react';
import type { ReservationStatus } from '../../../domain/reservation/reservation.ts';
import type { Tone } from '../../ui/tone.ts';

interface StatusLook {
  label: string;
  tone: Tone;
  /** What gives a reservation this status. */
  action: string;
  icon: LucideIcon;
}

export const STATUSES: Record<ReservationStatus, StatusLook> = {
  booked: { label: 'Booked', tone: 'info', action: 'Back to booked', icon: Undo2 },
  seated: { label: 'Seated', tone: 'ok', action: 'Seat', icon: Armchair },
  completed: { label: 'Finished', tone: 'neutral', action: 'Finish', icon: Check },
  no_show: { label: 'No-show', tone: 'danger', action: 'Mark as no-show', icon: UserX },
  cancelled: { label: 'Cancelled', tone: 'neutral', action: 'Cancel reservation', icon: Ban },
};
