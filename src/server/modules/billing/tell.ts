import type { BillingMode } from '../../../domain/billing/invoice.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { queueMail } from '../../platform/mail/queue.ts';
import { accountOf, alertsOf } from '../account-settings/settings.ts';
import { notify } from '../notifications/notify.ts';
import type { Message } from './messages.ts';

const PAGE = '/subscription';
const TEST_NOTE = 'Billing is in test mode, so no money moves.';

/** In the app and by mail, as far as the restaurant's alert settings allow. */
export async function tell(
  scope: Scope,
  { kind, topic, title, paragraphs }: Message,
  { publicUrl, mode }: { publicUrl: string; mode: BillingMode },
  nowMs: number,
): Promise<void> {
  const alerts = await alertsOf(scope);
  if (!alerts[`${topic}Alerts`]) return;
  await notify(scope, { type: topic, title, message: paragraphs[0], link: PAGE, permission: 'billing.read' }, nowMs);
  if (!alerts.emailNotifications) return;
  const mail = {
    kind,
    to: (await accountOf(scope)).contactEmail,
    subject: title,
    paragraphs: mode === 'test' && topic === 'billing' ? [...paragraphs, TEST_NOTE] : paragraphs,
    action: { label: 'Open Subscription & Billing', url: publicUrl + PAGE },
  };
  await queueMail(scope, mail, nowMs);
}
