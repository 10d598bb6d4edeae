import { MINUTE_MS } from '../domain/durations.ts';
import { CHAIN_JOBS } from './modules/chains/jobs.ts';
import { CUSTOMER_JOBS } from './modules/customers/jobs.ts';
import { GUEST_JOBS } from './modules/guest-booking/jobs.ts';
import { HISTORY_JOBS } from './modules/history/jobs.ts';
import { INCOMING_JOBS } from './modules/incoming/jobs.ts';
import { INSIGHT_JOBS } from './modules/insight/jobs.ts';
import { LOYALTY_JOBS } from './modules/loyalty/jobs.ts';
import { NOTIFICATION_JOBS } from './modules/notifications/jobs.ts';
import { ONLINE_PAYMENT_JOBS } from './modules/online-payments/jobs.ts';
import { PERSONNEL_JOBS } from './modules/personnel/jobs.ts';
import { PLATFORM_JOBS } from './modules/platforms/jobs.ts';
import { PRINTING_JOBS } from './modules/printing/jobs.ts';
import { SALES_FACT_JOBS } from './modules/sales-facts/jobs.ts';
import { SECURITY_JOBS } from './modules/security/jobs.ts';
import { STOCK_JOBS } from './modules/stock/jobs.ts';
import { tellOfUnread } from './modules/support/tell.ts';
import { WEBHOOK_JOBS } from './modules/webhooks/jobs.ts';
import type { Job } from './platform/jobs.ts';
import { deliverMail } from './platform/mail/deliver.ts';
import { tidyMail } from './platform/mail/tidy.ts';
import { runBilling } from './workflows/run-billing.ts';
import { tidyUp } from './workflows/tidy-up.ts';

export const JOBS: readonly Job[] = [
  { name: 'mail', intervalMs: 2_000, run: deliverMail },
  { name: 'tidying mail', intervalMs: MINUTE_MS, run: tidyMail },
  { name: 'billing', intervalMs: MINUTE_MS, run: runBilling },
  { name: 'support mail', intervalMs: MINUTE_MS, run: tellOfUnread },
  { name: 'tidying up', intervalMs: 15 * MINUTE_MS, run: tidyUp },
  ...GUEST_JOBS,
  ...PRINTING_JOBS,
  ...PERSONNEL_JOBS,
  ...SECURITY_JOBS,
  ...WEBHOOK_JOBS,
  ...NOTIFICATION_JOBS,
  ...INCOMING_JOBS,
  ...ONLINE_PAYMENT_JOBS,
  ...PLATFORM_JOBS,
  ...CUSTOMER_JOBS,
  ...LOYALTY_JOBS,
  ...STOCK_JOBS,
  ...CHAIN_JOBS,
  ...SALES_FACT_JOBS,
  ...HISTORY_JOBS,
  ...INSIGHT_JOBS,
];
