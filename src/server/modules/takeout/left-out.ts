import type { Rows } from '../../platform/database/schema.ts';

const SECRET = 'Holds keys, tokens or their hashes';
const WORKING = "The server's own working state";
const WORKED_OUT = 'Worked out from the orders and the ledger';
const IN_SALES = 'In the sheets under sales/';

/** Every other table of a tenant is exported. */
export const TABLES_LEFT_OUT: Partial<Record<keyof Rows, string>> = {
  authenticators: SECRET,
  recovery_codes: SECRET,
  known_browsers: SECRET,
  sessions: SECRET,
  idempotency_keys: SECRET,
  push_subscriptions: SECRET,
  table_codes: SECRET,
  till_printing: SECRET,
  gateway_customers: SECRET,
  changes: WORKING,
  gateway_health: WORKING,
  notification_counts: WORKING,
  notification_reads: WORKING,
  platform_messages: WORKING,
  platform_paces: WORKING,
  platform_pushes: WORKING,
  platform_trials: WORKING,
  sales_import_marks: WORKING,
  sales_sources: WORKING,
  kitchen_days: WORKED_OUT,
  kitchen_marks: WORKED_OUT,
  month_totals: WORKED_OUT,
  staff_incidents: WORKED_OUT,
  staff_sums: WORKED_OUT,
  staff_sum_marks: WORKED_OUT,
  staff_sum_gaps: WORKED_OUT,
  sales_entries: IN_SALES,
  sales_sums: IN_SALES,
};

/** So that a new secret stays in even if nobody thinks of this file. */
const SECRET_NAME = /(?:^|_)(?:hash(?:es)?|sealed|secret|token|password|pin|credential|salt)(?:_|$)/;

/** A token here is the number that a guest is called by, and the ledger's hashes prove that it is unchanged. */
const ONLY_NAMED_LIKE_SECRETS = new Set([
  ...['ledger.hash', 'outlets.ledger_hash', 'outlets.token_date', 'outlets.token_count'],
  ...['devices.token_prefix', 'rider_cash.token'],
]);

const COLUMNS_LEFT_OUT = new Set([
  'gateway_accounts.public_key',
  // A checkout's address or client secret.
  'online_payments.detail',
  // May show a gift card's code, or a link to a bill.
  'print_jobs.slip',
  // Often all that its receiver asks for.
  'webhooks.url',
  'users.registration_key',
  // Messages carry links that sign in or open a bill, and a mail server's error may quote one.
  ...['mail.content', 'mail.action_url', 'mail.unsubscribe_url', 'mail.last_error', 'sms.body', 'sms.last_error'],
  // May be that of somebody's private notice or support chat.
  'mail.subject',
  // Under pictures/.
  'pictures.bytes',
]);

export function isLeftOut(table: string, column: string): boolean {
  const name = `${table}.${column}`;
  if (column === 'search_text' || COLUMNS_LEFT_OUT.has(name)) return true;
  return SECRET_NAME.test(column) && !ONLY_NAMED_LIKE_SECRETS.has(name);
}
