import { instantOf } from '../clock.ts';
import { NO_TENANT } from '../database/database.ts';
import type { Scope } from '../database/scope.ts';
import { newId } from '../ids.ts';

/** All of it is plain text. */
export interface Mail {
  /** Such as `password_reset`. */
  kind: string;
  to: string;
  subject: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  replyTo?: string;
  /** Takes a one-click POST. */
  unsubscribeUrl?: string;
}

async function isDemo({ shared, tenantId }: Scope): Promise<boolean> {
  const tenant = await shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', tenantId)
    .executeTakeFirst();
  return Boolean(tenant?.demo_expires_at);
}

/** Commits with the change that it tells of, so there is never one without the other. A demo sends nothing. */
export async function queueMail(scope: Scope, { kind, to, subject, ...content }: Mail, nowMs: number): Promise<void> {
  if (await isDemo(scope)) return;
  await scope.shared
    .insertInto('mail')
    .values({
      id: newId(),
      restaurant_id: scope.tenantId === NO_TENANT ? null : scope.tenantId,
      kind,
      recipient: to,
      subject,
      content: JSON.stringify(content),
      status: 'waiting',
      attempts: 0,
      due_at_ms: nowMs,
      last_error: null,
      created_at: instantOf(nowMs),
      sent_at: null,
    })
    .execute();
}
