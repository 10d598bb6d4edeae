import {
  CalendarCheck,
  CalendarClock,
  CreditCard,
  Flag,
  Gauge,
  type LucideIcon,
  MessagesSquare,
  Undo2,
  UtensilsCrossed,
} from 'lucide-react';
import type { NotificationType } from '../../../domain/staff/notifications.ts';
import type { Tone } from '../../ui/tone.ts';

export const TYPES: Record<NotificationType, { label: string; icon: LucideIcon; tone: Tone }> = {
  reservation: { label: 'Reservations', icon: CalendarClock, tone: 'info' },
  refund: { label: 'Refunds', icon: Undo2, tone: 'warn' },
  review: { label: 'Review', icon: Flag, tone: 'danger' },
  day_close: { label: 'Day close', icon: CalendarCheck, tone: 'ok' },
  sold_out: { label: 'Sold out', icon: UtensilsCrossed, tone: 'warn' },
  billing: { label: 'Billing', icon: CreditCard, tone: 'brand' },
  usage: { label: 'Plan usage', icon: Gauge, tone: 'brand' },
  support: { label: 'Support', icon: MessagesSquare, tone: 'info' },
};
