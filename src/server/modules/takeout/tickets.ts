import { MINUTE_MS } from '../../../domain/durations.ts';
import { isFirstUse } from '../../platform/auth/rate-limits.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';

export const TICKET_MS = MINUTE_MS;
const PLACE = ['export ticket'];

interface Ticket {
  id: string;
  authorization: string | undefined;
  untilMs: number;
}

/** The caller's own credential, sealed, so that any server can admit them again. */
export function newTicket({ vault }: Services, authorization: string | undefined, untilMs: number): string {
  return vault.seal(PLACE, JSON.stringify({ id: newId(), authorization, untilMs } satisfies Ticket));
}

function opened({ vault }: Services, sealed: string): Ticket | null {
  try {
    return JSON.parse(vault.open(PLACE, sealed));
  } catch {
    return null;
  }
}

/** It works once, since addresses end up in proxies' logs and browsers' histories. */
export async function credentialIn(services: Services, sealed: string): Promise<Pick<Ticket, 'authorization'>> {
  const ticket = opened(services, sealed);
  // Remembered past its end, for a server whose clock is behind.
  if (
    !ticket ||
    ticket.untilMs <= services.clock() ||
    !(await isFirstUse(services, ticket.id, ticket.untilMs + TICKET_MS))
  ) {
    throw new Refusal(404, 'link_expired', 'This link has been used or has expired. Start the export again');
  }
  return { authorization: ticket.authorization };
}
