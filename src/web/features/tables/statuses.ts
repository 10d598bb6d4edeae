import type { TableStatus } from '../../../domain/outlet/table.ts';
import type { Tone } from '../../ui/tone.ts';

export const STATUSES: Record<TableStatus, { label: string; tone: Tone }> = {
  available: { label: 'Available', tone: 'ok' },
  occupied: { label: 'Occupied', tone: 'brand' },
  reserved: { label: 'Reserved', tone: 'info' },
  cleaning: { label: 'Cleaning', tone: 'warn' },
};
