import { ACCOUNT_TABLES, type AccountRows } from './tables/account.ts';
import { BILLING_TABLES, type BillingRows, type BillingShared } from './tables/billing.ts';
import type { EnquiryShared } from './tables/enquiries.ts';
import { FOUNDATION_TABLES, type FoundationRows, type FoundationShared } from './tables/foundation.ts';
import type { MailShared } from './tables/mail.ts';
import { NOTIFICATION_TABLES, type NotificationRows } from './tables/notifications.ts';
import type { OperatorShared } from './tables/operators.ts';
import { PAYMENT_METHOD_TABLES, type PaymentMethodRows } from './tables/payment-methods.ts';
import { RESERVATION_TABLES, type ReservationRows } from './tables/reservations.ts';

/** Tables that belong to no one tenant. */
export interface SharedTables extends OperatorShared, EnquiryShared, BillingShared, MailShared, FoundationShared {}

/** Each table's columns, less the `tenant_id` that a scope adds. */
export interface Rows
  extends NotificationRows,
    ReservationRows,
    AccountRows,
    PaymentMethodRows,
    BillingRows,
    FoundationRows {}

export type TenantTables = { [Name in keyof Rows]: Rows[Name] & { tenant_id: string } };

/** Each comes before any that it refers to, which is the order for deleting. */
export const TENANT_TABLES = Object.keys({
  ...NOTIFICATION_TABLES,
  ...RESERVATION_TABLES,
  ...ACCOUNT_TABLES,
  ...PAYMENT_METHOD_TABLES,
  ...BILLING_TABLES,
  ...FOUNDATION_TABLES,
}) as (keyof Rows)[];
