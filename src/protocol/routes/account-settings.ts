import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { email, expecting, flag, line, name, paragraph, phone } from '../fields.ts';
import { settingsChange } from './restaurant.ts';

const alertsSchema = z.object({
  emailNotifications: flag.describe('Off stops every alert by email'),
  smsNotifications: flag.describe('Kept as a preference; no SMS is sent'),
  billingAlerts: flag,
  usageAlerts: flag,
  securityAlerts: flag,
});
export type Alerts = z.output<typeof alertsSchema>;

export const getNotificationSettings = endpoint({
  method: 'GET',
  path: '/api/settings/notifications',
  summary: 'Which alerts the account gets',
  access: 'billing.read',
  response: alertsSchema,
  hosted: true,
});

export const updateNotificationSettings = endpoint({
  method: 'PUT',
  path: '/api/settings/notifications',
  summary: 'Turn alerts on or off',
  access: 'billing.manage',
  body: alertsSchema.partial(),
  response: alertsSchema,
  hosted: true,
});

const accountSchema = z.object({
  companyName: z.string(),
  contactEmail: z.string().describe('Where invoices and alerts are sent'),
  contactPhone: z.string(),
  billingAddress: z.object({
    street: z.string(),
    city: z.string(),
    state: z.string(),
    zipCode: z.string(),
    country: z.string(),
  }),
  gstin: z.string().nullable(),
});
export type AccountSettings = z.output<typeof accountSchema>;
export type BillingAddress = AccountSettings['billingAddress'];

const addressChange = z
  .object(
    { street: paragraph(500), city: line(100), state: line(100), zipCode: line(20), country: line(100) },
    expecting('an object of street, city, state, zipCode and country'),
  )
  .partial();

const accountChange = z
  .object({
    companyName: name,
    contactEmail: email,
    contactPhone: phone,
    billingAddress: addressChange,
    gstin: settingsChange.shape.gstin,
  })
  .partial();
export type AccountChange = z.output<typeof accountChange>;

export const getAccountSettings = endpoint({
  method: 'GET',
  path: '/api/settings/account',
  summary: "Who is billed. What has not been set follows the first outlet's settings and the owner's email",
  access: 'billing.read',
  response: accountSchema,
  hosted: true,
});

export const updateAccountSettings = endpoint({
  method: 'PUT',
  path: '/api/settings/account',
  summary: 'Change who is billed. Invoices already issued stay as they are',
  access: 'billing.manage',
  body: accountChange,
  response: accountSchema,
  hosted: true,
});
