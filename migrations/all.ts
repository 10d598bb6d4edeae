import { foundation } from './0001-foundation.ts';
import { mail } from './0002-mail.ts';
import { billing } from './0003-billing.ts';
import { paymentMethods } from './0004-payment-methods.ts';
import { account } from './0005-account.ts';
import { enquiries } from './0006-enquiries.ts';
import { operators } from './0007-operators.ts';
import { reservations } from './0008-reservations.ts';
import { notifications } from './0009-notifications.ts';
import { floor } from './0010-floor.ts';
import { bookings } from './0011-bookings.ts';
import { guestMessages } from './0012-guest-messages.ts';
import { printing } from './0013-printing.ts';
import { portions } from './0014-portions.ts';
import { drawer } from './0015-drawer.ts';
import { creditAccounts } from './0016-credit-accounts.ts';
import { rights } from './0017-rights.ts';
import { personnel } from './0018-personnel.ts';
import { time } from './0019-time.ts';
import { pay } from './0020-pay.ts';
import { security } from './0021-security.ts';
import { audit } from './0022-audit.ts';
import { webhooks } from './0023-webhooks.ts';
import { deliveries } from './0024-deliveries.ts';
import { tillPrinting } from './0025-till-printing.ts';
import { waitingCommands } from './0026-waiting-commands.ts';
import { reportedSequence } from './0027-reported-sequence.ts';
import { incoming } from './0028-incoming.ts';
import { storefront } from './0029-storefront.ts';
import { onlinePayments } from './0030-online-payments.ts';
import { platforms } from './0031-platforms.ts';
import { payouts } from './0032-payouts.ts';
import { customers } from './0033-customers.ts';
import { loyalty } from './0034-loyalty.ts';
import { riders } from './0035-riders.ts';
import { stock } from './0036-stock.ts';
import { recipes } from './0037-recipes.ts';
import { purchasing } from './0038-purchasing.ts';
import { counts } from './0039-counts.ts';
import { transfers } from './0040-transfers.ts';
import { chains } from './0041-chains.ts';
import { salesFacts } from './0042-sales-facts.ts';
import { history } from './0043-history.ts';
import { insight } from './0044-insight.ts';
import { dashboards } from './0045-dashboards.ts';
import { monthEnd } from './0046-month-end.ts';
import { forecast } from './0047-forecast.ts';
import { leakage } from './0048-leakage.ts';
import type { Migration } from './migration.ts';

export const MIGRATIONS: readonly Migration[] = [
  foundation,
  mail,
  billing,
  paymentMethods,
  account,
  enquiries,
  operators,
  reservations,
  notifications,
  floor,
  bookings,
  guestMessages,
  printing,
  portions,
  drawer,
  creditAccounts,
  rights,
  personnel,
  time,
  pay,
  security,
  audit,
  webhooks,
  deliveries,
  tillPrinting,
  waitingCommands,
  reportedSequence,
  incoming,
  storefront,
  onlinePayments,
  platforms,
  payouts,
  customers,
  loyalty,
  riders,
  stock,
  recipes,
  purchasing,
  counts,
  transfers,
  chains,
  salesFacts,
  history,
  insight,
  dashboards,
  monthEnd,
  forecast,
  leakage,
];
