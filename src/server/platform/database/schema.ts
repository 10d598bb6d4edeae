import { ACCOUNT_TABLES, type AccountRows } from './tables/account.ts';
import { AUDIT_TABLES, type AuditRows } from './tables/audit.ts';
import { BILLING_TABLES, type BillingRows, type BillingShared } from './tables/billing.ts';
import { BOOKING_TABLES, type BookingRows } from './tables/bookings.ts';
import { CHAINS_TABLES, type ChainsRows, type ChainsShared } from './tables/chains.ts';
import { COUNTS_TABLES, type CountsRows, type CountsShared } from './tables/counts.ts';
import { CREDIT_ACCOUNT_TABLES, type CreditAccountRows } from './tables/credit-accounts.ts';
import { CUSTOMERS_TABLES, type CustomersRows, type CustomersShared } from './tables/customers.ts';
import { DASHBOARDS_TABLES, type DashboardsRows } from './tables/dashboards.ts';
import { DELIVERIES_TABLES, type DeliveriesRows, type DeliveriesShared } from './tables/deliveries.ts';
import { DRAWER_TABLES, type DrawerRows } from './tables/drawer.ts';
import type { EnquiryShared } from './tables/enquiries.ts';
import { FLOOR_TABLES, type FloorRows } from './tables/floor.ts';
import { FORECAST_TABLES, type ForecastRows, type ForecastShared } from './tables/forecast.ts';
import { FOUNDATION_TABLES, type FoundationRows, type FoundationShared } from './tables/foundation.ts';
import { GUEST_MESSAGE_TABLES, type GuestMessageRows, type GuestMessageShared } from './tables/guest-messages.ts';
import { HISTORY_TABLES, type HistoryRows, type HistoryShared } from './tables/history.ts';
import { INCOMING_TABLES, type IncomingRows, type IncomingShared } from './tables/incoming.ts';
import { INSIGHT_TABLES, type InsightRows, type InsightShared } from './tables/insight.ts';
import { LEAKAGE_TABLES, type LeakageRows, type LeakageShared } from './tables/leakage.ts';
import { LOYALTY_TABLES, type LoyaltyRows } from './tables/loyalty.ts';
import type { MailShared } from './tables/mail.ts';
import { MONTH_END_TABLES, type MonthEndRows } from './tables/month-end.ts';
import { NOTIFICATION_TABLES, type NotificationRows } from './tables/notifications.ts';
import {
  ONLINE_PAYMENTS_TABLES,
  type OnlinePaymentsRows,
  type OnlinePaymentsShared,
} from './tables/online-payments.ts';
import type { OperatorShared } from './tables/operators.ts';
import { PAY_TABLES, type PayRows } from './tables/pay.ts';
import { PAYMENT_METHOD_TABLES, type PaymentMethodRows } from './tables/payment-methods.ts';
import { PAYOUTS_TABLES, type PayoutsRows } from './tables/payouts.ts';
import { PERSONNEL_TABLES, type PersonnelRows } from './tables/personnel.ts';
import { PLATFORMS_TABLES, type PlatformsRows, type PlatformsShared } from './tables/platforms.ts';
import { PRINTING_TABLES, type PrintingRows, type PrintingShared } from './tables/printing.ts';
import { PURCHASING_TABLES, type PurchasingRows, type PurchasingShared } from './tables/purchasing.ts';
import { RECIPES_TABLES, type RecipesRows, type RecipesShared } from './tables/recipes.ts';
import { RESERVATION_TABLES, type ReservationRows } from './tables/reservations.ts';
import { RIDERS_TABLES, type RidersRows } from './tables/riders.ts';
import { SALES_FACTS_TABLES, type SalesFactsRows, type SalesFactsShared } from './tables/sales-facts.ts';
import { SECURITY_TABLES, type SecurityRows } from './tables/security.ts';
import { STOCK_TABLES, type StockRows, type StockShared } from './tables/stock.ts';
import { STOREFRONT_TABLES, type StorefrontRows } from './tables/storefront.ts';
import { TIME_TABLES, type TimeRows } from './tables/time.ts';
import { TRANSFERS_TABLES, type TransfersRows, type TransfersShared } from './tables/transfers.ts';
import { WEBHOOKS_TABLES, type WebhooksRows, type WebhooksShared } from './tables/webhooks.ts';

/** Tables that belong to no one tenant. */
export interface SharedTables
  extends LeakageShared,
    ForecastShared,
    InsightShared,
    HistoryShared,
    SalesFactsShared,
    ChainsShared,
    TransfersShared,
    CountsShared,
    PurchasingShared,
    RecipesShared,
    StockShared,
    CustomersShared,
    PlatformsShared,
    OnlinePaymentsShared,
    IncomingShared,
    DeliveriesShared,
    WebhooksShared,
    PrintingShared,
    GuestMessageShared,
    OperatorShared,
    EnquiryShared,
    BillingShared,
    MailShared,
    FoundationShared {}

/** Each table's columns, less the `tenant_id` that a scope adds. */
export interface Rows
  extends LeakageRows,
    ForecastRows,
    MonthEndRows,
    DashboardsRows,
    InsightRows,
    HistoryRows,
    SalesFactsRows,
    ChainsRows,
    TransfersRows,
    CountsRows,
    PurchasingRows,
    RecipesRows,
    StockRows,
    RidersRows,
    LoyaltyRows,
    CustomersRows,
    PayoutsRows,
    PlatformsRows,
    OnlinePaymentsRows,
    StorefrontRows,
    IncomingRows,
    DeliveriesRows,
    WebhooksRows,
    AuditRows,
    SecurityRows,
    PayRows,
    TimeRows,
    PersonnelRows,
    CreditAccountRows,
    DrawerRows,
    PrintingRows,
    GuestMessageRows,
    BookingRows,
    FloorRows,
    NotificationRows,
    ReservationRows,
    AccountRows,
    PaymentMethodRows,
    BillingRows,
    FoundationRows {}

export type TenantTables = { [Name in keyof Rows]: Rows[Name] & { tenant_id: string } };

/** Each comes before any that it refers to, which is the order for deleting. */
export const TENANT_TABLES = Object.keys({
  ...LEAKAGE_TABLES,
  ...FORECAST_TABLES,
  ...MONTH_END_TABLES,
  ...DASHBOARDS_TABLES,
  ...INSIGHT_TABLES,
  ...HISTORY_TABLES,
  ...SALES_FACTS_TABLES,
  ...CHAINS_TABLES,
  ...TRANSFERS_TABLES,
  ...COUNTS_TABLES,
  ...PURCHASING_TABLES,
  ...RECIPES_TABLES,
  ...STOCK_TABLES,
  ...RIDERS_TABLES,
  ...LOYALTY_TABLES,
  ...CUSTOMERS_TABLES,
  ...PAYOUTS_TABLES,
  ...PLATFORMS_TABLES,
  ...ONLINE_PAYMENTS_TABLES,
  ...STOREFRONT_TABLES,
  ...INCOMING_TABLES,
  ...DELIVERIES_TABLES,
  ...WEBHOOKS_TABLES,
  ...AUDIT_TABLES,
  ...SECURITY_TABLES,
  ...PAY_TABLES,
  ...TIME_TABLES,
  ...PERSONNEL_TABLES,
  ...CREDIT_ACCOUNT_TABLES,
  ...DRAWER_TABLES,
  ...PRINTING_TABLES,
  ...GUEST_MESSAGE_TABLES,
  ...BOOKING_TABLES,
  ...FLOOR_TABLES,
  ...NOTIFICATION_TABLES,
  ...RESERVATION_TABLES,
  ...ACCOUNT_TABLES,
  ...PAYMENT_METHOD_TABLES,
  ...BILLING_TABLES,
  ...FOUNDATION_TABLES,
}) as (keyof Rows)[];
