import type { GuestHistory } from '../../../protocol/routes/reservations.ts';
import { counted } from '../../ui/report/words.ts';

/** "1 h 30 min". */
export function lengthInWords(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours} h`, (minutes % 60 > 0 || hours === 0) && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ');
}

/** "Table 4", or "Tables 4 + 5". */
export function tablesInWords(tables: readonly { name: string }[]): string {
  return `${tables.length === 1 ? 'Table' : 'Tables'} ${tables.map(({ name }) => name).join(' + ')}`;
}

/** "3 visits · 1 no-show", or nothing for a stranger. */
export function historyInWords({ visits, no_shows }: GuestHistory): string {
  return [visits > 0 && counted(visits, 'visit'), no_shows > 0 && counted(no_shows, 'no-show')]
    .filter(Boolean)
    .join(' · ');
}
