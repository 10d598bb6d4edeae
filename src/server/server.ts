import type { FastifyInstance } from 'fastify';
import { demoRoutes } from './demo/routes.ts';
import { accountSettingsRoutes } from './modules/account-settings/routes.ts';
import { profileRoutes } from './modules/accounts/profile-routes.ts';
import { recoveryRoutes } from './modules/accounts/recovery-routes.ts';
import { signInRoutes } from './modules/accounts/sign-in-routes.ts';
import { apiKeyRoutes } from './modules/api-keys/routes.ts';
import { auditRoutes } from './modules/audit/routes.ts';
import { billLinkRoutes } from './modules/bill-links/routes.ts';
import { billingRoutes } from './modules/billing/routes.ts';
import { billingDocumentRoutes } from './modules/billing-documents/routes.ts';
import { chainRoutes } from './modules/chains/routes.ts';
import { countRoutes } from './modules/counts/routes.ts';
import { creditAccountRoutes } from './modules/credit-accounts/routes.ts';
import { customerRoutes } from './modules/customers/routes.ts';
import { dashboardRoutes } from './modules/dashboards/routes.ts';
import { deviceRoutes } from './modules/devices/routes.ts';
import { drawerRoutes } from './modules/drawer/routes.ts';
import { enquiryRoutes } from './modules/enquiries/routes.ts';
import { floorRoutes } from './modules/floor/routes.ts';
import { forecastRoutes } from './modules/forecast/routes.ts';
import { guestBookingRoutes } from './modules/guest-booking/routes.ts';
import { historyRoutes } from './modules/history/routes.ts';
import { incomingRoutes } from './modules/incoming/routes.ts';
import { insightRoutes } from './modules/insight/routes.ts';
import { kitchenRoutes } from './modules/kitchen/routes.ts';
import { leakageRoutes } from './modules/leakage/routes.ts';
import { loyaltyRoutes } from './modules/loyalty/routes.ts';
import { categoryRoutes } from './modules/menu/category-routes.ts';
import { menuFileRoutes } from './modules/menu/import/routes.ts';
import { menuItemRoutes } from './modules/menu/item-routes.ts';
import { optionGroupRoutes } from './modules/menu/option-group-routes.ts';
import { pictureRoutes } from './modules/menu/picture-routes.ts';
import { scheduleRoutes } from './modules/menu/schedule-routes.ts';
import { monthEndRoutes } from './modules/month-end/routes.ts';
import { notificationRoutes } from './modules/notifications/routes.ts';
import { onlinePaymentRoutes } from './modules/online-payments/routes.ts';
import { operatorRoutes } from './modules/operator/routes.ts';
import { billRoutes } from './modules/orders/bill-routes.ts';
import { orderRoutes } from './modules/orders/routes.ts';
import { publicSettingsRoutes } from './modules/outlets/public-routes.ts';
import { outletRoutes } from './modules/outlets/routes.ts';
import { payRoutes } from './modules/pay/routes.ts';
import { paymentMethodRoutes } from './modules/payment-methods/routes.ts';
import { paymentRoutes } from './modules/payments/routes.ts';
import { payoutRoutes } from './modules/payouts/routes.ts';
import { performanceRoutes } from './modules/performance/routes.ts';
import { personnelRoutes } from './modules/personnel/routes.ts';
import { platformRoutes } from './modules/platforms/routes.ts';
import { portionRoutes } from './modules/portions/routes.ts';
import { printingRoutes } from './modules/printing/routes.ts';
import { purchasingRoutes } from './modules/purchasing/routes.ts';
import { recipeRoutes } from './modules/recipes/routes.ts';
import { analyticsRoutes } from './modules/reports/analytics-routes.ts';
import { dayRoutes } from './modules/reports/day-routes.ts';
import { exceptionRoutes } from './modules/reports/exception-routes.ts';
import { reservationRoutes } from './modules/reservations/routes.ts';
import { reviewRoutes } from './modules/review/routes.ts';
import { riderRoutes } from './modules/riders/routes.ts';
import { roleRoutes } from './modules/roles/routes.ts';
import { salesFactRoutes } from './modules/sales-facts/routes.ts';
import { securityRoutes } from './modules/security/routes.ts';
import { staffRoutes } from './modules/staff/routes.ts';
import { stockRoutes } from './modules/stock/routes.ts';
import { storefrontRoutes } from './modules/storefront/routes.ts';
import { supportRoutes } from './modules/support/routes.ts';
import { systemRoutes } from './modules/system/routes.ts';
import { tableRoutes } from './modules/tables/routes.ts';
import { takeoutRoutes } from './modules/takeout/routes.ts';
import { timeRoutes } from './modules/time/routes.ts';
import { transferRoutes } from './modules/transfers/routes.ts';
import { waitlistRoutes } from './modules/waitlist/routes.ts';
import { webhookRoutes } from './modules/webhooks/routes.ts';
import { createApp, type HttpOptions } from './platform/http/create-app.ts';
import type { Services } from './platform/services.ts';
import { eventStreams } from './sync/event-streams.ts';
import { syncRoutes } from './sync/routes.ts';

/** The whole server, not yet listening. Closing it finishes the requests under way; the database is the caller's. */
export async function createServer(services: Services, options: HttpOptions): Promise<FastifyInstance> {
  const streams = eventStreams(services.database);
  const routes = [
    systemRoutes,
    signInRoutes,
    profileRoutes,
    demoRoutes,
    outletRoutes,
    tableRoutes,
    menuItemRoutes,
    categoryRoutes,
    optionGroupRoutes,
    pictureRoutes,
    menuFileRoutes,
    orderRoutes,
    paymentRoutes,
    analyticsRoutes,
    dayRoutes,
    staffRoutes,
    deviceRoutes,
    reviewRoutes,
    syncRoutes(streams),
    recoveryRoutes,
    billingRoutes,
    paymentMethodRoutes,
    billingDocumentRoutes,
    accountSettingsRoutes,
    enquiryRoutes,
    publicSettingsRoutes,
    operatorRoutes,
    supportRoutes,
    reservationRoutes,
    notificationRoutes,
    floorRoutes,
    waitlistRoutes,
    guestBookingRoutes,
    billLinkRoutes,
    printingRoutes,
    kitchenRoutes,
    webhookRoutes,
    auditRoutes,
    apiKeyRoutes,
    securityRoutes,
    performanceRoutes,
    payRoutes,
    timeRoutes,
    personnelRoutes,
    roleRoutes,
    exceptionRoutes,
    billRoutes,
    scheduleRoutes,
    portionRoutes,
    creditAccountRoutes,
    drawerRoutes,
    incomingRoutes,
    storefrontRoutes,
    onlinePaymentRoutes,
    platformRoutes,
    payoutRoutes,
    customerRoutes,
    loyaltyRoutes,
    riderRoutes,
    stockRoutes,
    recipeRoutes,
    purchasingRoutes,
    countRoutes,
    transferRoutes,
    chainRoutes,
    salesFactRoutes,
    historyRoutes,
    insightRoutes,
    dashboardRoutes,
    monthEndRoutes,
    forecastRoutes,
    leakageRoutes,
    takeoutRoutes,
  ];
  const app = await createApp(services, routes.flat(), options);
  app.addHook('preClose', async () => streams.endAll());
  return app;
}
