import { z } from 'zod';
import { CYCLES, PLAN_IDS } from '../../domain/billing/plans.ts';
import { PERMISSIONS, type Permission, ROLES } from '../../domain/staff/permissions.ts';
import { endpoint } from '../endpoint.ts';
import { deleted, email, expecting, instant, line, name, newPassword, oneOf, paging, pin } from '../fields.ts';

export const password = z.string(expecting('text')).min(1, 'Required').max(200, 'At most 200 characters');

const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  emailVerified: z.boolean().describe('Nothing is refused for want of it'),
  restaurantId: z.string(),
  restaurantName: z.string(),
  staffId: z.string(),
  role: z.enum([...ROLES, 'custom']),
  roleName: z.string().optional().describe('Of a custom role only'),
  permissions: z.array(z.enum(Object.keys(PERMISSIONS) as Permission[])),
  outlets: z.array(z.object({ id: z.string(), name: z.string(), closed: z.literal(true).optional() })),
  hasPin: z.boolean(),
  demo: z.boolean().describe('A demo restaurant is deleted 24 hours after it was made'),
});
export type User = z.output<typeof userSchema>;

const signedInSchema = z.object({
  user: userSchema,
  token: z.string(),
  tokens: z.object({ access_token: z.string() }),
});
export type SignedIn = z.output<typeof signedInSchema>;

export const register = endpoint({
  method: 'POST',
  path: '/api/auth/register',
  summary: 'Make an account and its restaurant, start its trial, and mail a link that confirms the email',
  access: 'public',
  body: z.object({
    name,
    email,
    password: newPassword,
    restaurantName: name.optional(),
    planId: oneOf(PLAN_IDS).optional().describe('The plan to try. Without it, Professional'),
    cycle: oneOf(CYCLES).optional().describe('Without it, monthly'),
  }),
  response: signedInSchema,
  created: true,
});

export const login = endpoint({
  method: 'POST',
  path: '/api/auth/login',
  summary: 'Sign in. An account with two-factor sign-in gets 401 `two_factor_required` until `code` comes too',
  access: 'public',
  body: z.object({
    email: line(254).toLowerCase().min(1, 'Required'),
    password,
    code: line(40).optional().describe("The authenticator app's six digits, or a recovery code"),
  }),
  response: signedInSchema,
});

const linkToken = line(200).min(1, 'Required').describe('What follows `#token=` in the mailed link');
const sendsMail = z.boolean().describe("False when the server has no SMTP, and mail waits in its operator's outbox");

export const forgotPassword = endpoint({
  method: 'POST',
  path: '/api/auth/forgot-password',
  summary: 'Mail a link that resets the password. The answer is the same whether or not the account exists',
  access: 'public',
  body: z.object({ email }),
  response: z.object({ sendsMail }),
});

export const resetPassword = endpoint({
  method: 'POST',
  path: '/api/auth/reset-password',
  summary: 'Choose a new password with a mailed link, which ends every session of the account',
  access: 'public',
  body: z.object({ token: linkToken, password: newPassword }),
  response: z.object({ email: z.string() }),
});

export const verifyEmail = endpoint({
  method: 'POST',
  path: '/api/auth/verify-email',
  summary: 'Confirm an email with a mailed link',
  access: 'public',
  body: z.object({ token: linkToken }),
  response: z.object({ email: z.string() }),
});

const verificationSchema = z.object({
  email: z.string(),
  verified: z.boolean(),
  linkSent: z.boolean().describe('Whether a link that still works has been mailed'),
  sendsMail,
});
export type Verification = z.output<typeof verificationSchema>;

export const getVerification = endpoint({
  method: 'GET',
  path: '/api/auth/verification',
  summary: 'Whether your email is confirmed',
  access: 'user',
  response: verificationSchema,
});

export const resendVerification = endpoint({
  method: 'POST',
  path: '/api/auth/verification/resend',
  summary: 'Mail a new link that confirms your email, unless it is confirmed',
  access: 'user',
  response: verificationSchema,
});

export const logout = endpoint({
  method: 'POST',
  path: '/api/auth/logout',
  summary: 'End this session',
  access: 'user',
  response: deleted,
});

const profileSchema = userSchema.extend({ user: userSchema });

export const getProfile = endpoint({
  method: 'GET',
  path: '/api/auth/profile',
  summary: 'Who is signed in, both as plain fields and under `user` as sign-in returns it',
  access: 'user',
  response: profileSchema,
});

export const updateProfile = endpoint({
  method: 'PUT',
  path: '/api/auth/profile',
  summary:
    'Change your own details. A new email or password needs `currentPassword`; a new password ends other sessions',
  access: 'user',
  body: z.object({ name, email, password: newPassword, currentPassword: password, pin }).partial(),
  response: profileSchema,
});

export const sessionSchema = z.object({
  id: z.string(),
  userAgent: z.string(),
  address: z.string().describe('Where it signed in from. Empty when that is not known'),
  createdAt: instant,
  expiresAt: instant,
  lastActiveAt: instant.nullable().describe("To the minute. Null for a program's session, which has no idle timeout"),
  timedOut: z.boolean().describe('It opens nothing, and is listed because its browser still gets push messages'),
  current: z.boolean(),
});
export type SessionView = z.output<typeof sessionSchema>;

export const listSessions = endpoint({
  method: 'GET',
  path: '/api/auth/sessions',
  summary: 'Where you are signed in',
  access: 'user',
  query: z.object(paging),
  response: sessionSchema,
  list: true,
});

export const revokeSession = endpoint({
  method: 'DELETE',
  path: '/api/auth/sessions/:id',
  summary: 'End one of your sessions',
  access: 'user',
  response: deleted,
});

export const revokeOtherSessions = endpoint({
  method: 'DELETE',
  path: '/api/auth/sessions',
  summary: 'End every session of yours but this one',
  access: 'user',
  response: z.object({ ended: z.literal(true) }),
});

const activitySchema = z.object({
  secondsLeft: z.int().nullable().describe('Until the session times out. Null when it never does'),
});

export const getActivity = endpoint({
  method: 'GET',
  path: '/api/auth/activity',
  summary: 'How long this session may stay idle. Asking does not count as activity',
  access: 'user',
  response: activitySchema,
});

export const reportActivity = endpoint({
  method: 'PUT',
  path: '/api/auth/activity',
  summary:
    'Say that a person is using this session, which from then on has the idle timeout. Programs need not call it',
  access: 'user',
  response: activitySchema,
});
