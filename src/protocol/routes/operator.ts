import { z } from 'zod';
import { SUBSCRIPTION_STATUSES } from '../../domain/billing/status.ts';
import { endpoint } from '../endpoint.ts';
import { deleted, instant, line, oneOf, paging, queryFlag } from '../fields.ts';
import { login } from './auth.ts';

export const operatorLogin = endpoint({
  method: 'POST',
  path: '/api/operator/login',
  summary: 'Sign in as somebody who hosts Pangat. The token works only under /api/operator',
  access: 'public',
  body: login.body,
  response: z.object({ token: z.string(), expiresAt: instant }),
});

export const operatorLogout = endpoint({
  method: 'POST',
  path: '/api/operator/logout',
  summary: "End this operator's session",
  access: 'operator',
  response: deleted,
});

const profileSchema = z.object({ email: z.string(), selfHosted: z.boolean(), smtpConfigured: z.boolean() });
export type OperatorProfile = z.output<typeof profileSchema>;

export const getOperatorProfile = endpoint({
  method: 'GET',
  path: '/api/operator/profile',
  summary: 'Which operator is signed in, and how this server is set up',
  access: 'operator',
  response: profileSchema,
});

const restaurantSchema = z.object({
  id: z.string(),
  name: z.string(),
  owners: z.array(z.object({ name: z.string(), email: z.string() })).describe('Those who have an account'),
  outlets: z.int(),
  staff: z.int(),
  createdAt: instant,
  demoExpiresAt: instant.nullable(),
  subscription: z
    .object({
      planName: z.string(),
      status: z.enum(SUBSCRIPTION_STATUSES),
      currentPeriodEnd: instant,
      cancelAtPeriodEnd: z.boolean(),
      restricted: z.boolean(),
    })
    .nullable(),
});
export type HostedRestaurant = z.output<typeof restaurantSchema>;

export const listHostedRestaurants = endpoint({
  method: 'GET',
  path: '/api/operator/restaurants',
  summary: 'The restaurants on this server, or else the demos; newest first',
  access: 'operator',
  query: z.object({
    ...paging,
    demo: queryFlag.default(false),
    search: line(254).optional().describe("Part of its name or of an account's email, or its whole id"),
  }),
  response: restaurantSchema,
  list: true,
});

export const getHostedRestaurant = endpoint({
  method: 'GET',
  path: '/api/operator/restaurants/:id',
  summary: 'One restaurant',
  access: 'operator',
  response: restaurantSchema,
});

const overviewSchema = z.object({
  restaurants: z.int().describe('Demos are counted nowhere but in `demos`'),
  newRestaurants: z.int().describe('In the last 30 days'),
  demos: z.int(),
  subscriptions: z.record(z.enum(SUBSCRIPTION_STATUSES), z.int()),
  openContactMessages: z.int(),
  confirmedSubscribers: z.int(),
  waitingMail: z.int(),
  failedMail: z.int(),
});
export type Overview = z.output<typeof overviewSchema>;

export const getOverview = endpoint({
  method: 'GET',
  path: '/api/operator/overview',
  summary: 'How many restaurants there are, how they stand, and what waits for an operator',
  access: 'operator',
  hosted: true,
  response: overviewSchema,
});

const MAIL_STATUSES = ['waiting', 'failed', 'sent', 'expired'] as const;

const mailSchema = z.object({
  id: z.string(),
  restaurantId: z.string().nullable(),
  kind: z.string(),
  to: z.string(),
  replyTo: z.string().nullable(),
  subject: z.string(),
  paragraphs: z.array(z.string()),
  action: z.object({ label: z.string(), url: z.string() }).nullable().describe('Erased once sent or expired'),
  status: z.enum(MAIL_STATUSES),
  attempts: z.int(),
  lastError: z.string().nullable(),
  createdAt: instant,
  nextAttemptAt: instant.nullable(),
  sentAt: instant.nullable(),
});
export type MailView = z.output<typeof mailSchema>;

export const listOutbox = endpoint({
  method: 'GET',
  path: '/api/operator/mail',
  summary: 'Mail from this server, newest first',
  access: 'operator',
  query: z.object({
    ...paging,
    status: oneOf(MAIL_STATUSES).optional(),
    to: line(254).optional().describe('A whole address'),
  }),
  response: mailSchema,
  list: true,
});

export const getOutboxMail = endpoint({
  method: 'GET',
  path: '/api/operator/mail/:id',
  summary: 'One mail',
  access: 'operator',
  response: mailSchema,
});

export const retryOutboxMail = endpoint({
  method: 'POST',
  path: '/api/operator/mail/:id/retry',
  summary: 'Try a waiting or failed mail again now',
  access: 'operator',
  response: mailSchema,
});
