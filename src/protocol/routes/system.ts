import { z } from 'zod';
import { endpoint } from '../endpoint.ts';

export const getHealth = endpoint({
  method: 'GET',
  path: '/api/health',
  summary: 'Answers 200 once the server is ready and its database replies',
  access: 'public',
  response: z.object({
    status: z.literal('ok'),
    demo: z.boolean().describe('Whether demo restaurants are offered'),
    selfHosted: z.boolean().describe('Whether billing and the public site are off'),
    trialDays: z.int(),
    staffAppUrl: z.string(),
  }),
});
