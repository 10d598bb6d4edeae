import {
  getAccountSettings,
  getNotificationSettings,
  updateAccountSettings,
  updateNotificationSettings,
} from '../../../protocol/routes/account-settings.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { accountOf, alertsOf, changeAccount, changeAlerts } from './settings.ts';

export const accountSettingsRoutes: Route[] = [
  route(getNotificationSettings, ({ scope }) => alertsOf(scope)),

  route(updateNotificationSettings, async ({ scope, body }) => {
    await changeAlerts(scope, body);
    return alertsOf(scope);
  }),

  route(getAccountSettings, ({ scope }) => accountOf(scope)),

  route(updateAccountSettings, async ({ scope, body }) => {
    await changeAccount(scope, body);
    return accountOf(scope);
  }),
];
