import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { deleted, instant } from '../fields.ts';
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
