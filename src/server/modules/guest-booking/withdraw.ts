import type { Scope } from '../../platform/database/scope.ts';
import { sha256 } from '../../platform/ids.ts';
import { textableNumber } from '../../platform/sms/numbers.ts';
import { withdrawSms } from '../../platform/sms/queue.ts';
import type { GuestLink } from './links.ts';
import type { Booking } from './messages.ts';

/** A mail does not name its booking, so it is known by the link that it carries. */
async function withdrawMail({ shared, tenantId }: Scope, to: string, links: readonly GuestLink[]): Promise<void> {
  const unsent = await shared
    .selectFrom('mail')
    .select(['id', 'action_url'])
    .where('recipient', '=', to)
    .where('restaurant_id', '=', tenantId)
    .where('action_url', 'is not', null)
    .execute();
  const hashes = new Set(links.map(({ token_hash }) => token_hash));
  const ids = unsent
    .filter(({ action_url }) => hashes.has(sha256(action_url?.split('?t=')[1] ?? '')))
    .map(({ id }) => id);
  if (ids.length > 0)
    await shared
      .updateTable('mail')
      .set({ expires_at_ms: 0 })
      .where('id', 'in', ids)
      .where('action_url', 'is not', null)
      .execute();
}

/**
 * Drops the messages about a booking that have yet to leave. An address that is no longer the booking's was probably
 * mistyped, and whoever has it must not be able to cancel, so its links end too.
 */
export async function withdrawOldNews(scope: Scope, { reservation, settings }: Booking): Promise<void> {
  const { shared, tenantId } = scope;
  const links = await shared
    .selectFrom('guest_links')
    .selectAll()
    .where('restaurant_id', '=', tenantId)
    .where('subject_id', '=', reservation.id)
    .execute();
  const current = [reservation.email, textableNumber(reservation.phone, settings.country)];
  for (const to of new Set(links.flatMap(({ sent_to }) => sent_to ?? []))) {
    await (to.includes('@') ? withdrawMail(scope, to, links) : withdrawSms(scope, to, reservation.id));
    if (current.includes(to)) continue;
    await shared
      .deleteFrom('guest_links')
      .where('restaurant_id', '=', tenantId)
      .where('subject_id', '=', reservation.id)
      .where('sent_to', '=', to)
      .execute();
  }
}
