import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { instant, note, oneOf, paging, queryFlag } from '../fields.ts';

const reviewSchema = z.object({
  id: z.string(),
  outcome: z
    .enum(['flagged', 'parked', 'held'])
    .describe(
      'flagged: applied, though it broke a rule. parked: could not be applied; its payment or invoice still counts, if it could be read. held: from a revoked device, and counts only once accepted',
    ),
  code: z.string(),
  message: z.string(),
  order_id: z.string().nullable(),
  device_name: z.string(),
  staff_name: z.string().nullable(),
  created_at: instant,
  resolved_at: instant.nullable(),
  resolution: z.string().nullable(),
});
export type ReviewView = z.output<typeof reviewSchema>;

export const listReviews = endpoint({
  method: 'GET',
  path: '/api/review',
  summary: 'What devices did that a manager should look at, newest first',
  access: 'review.resolve',
  query: z.object({ ...paging, open: queryFlag.optional() }),
  response: reviewSchema,
  list: true,
});

export const resolveReview = endpoint({
  method: 'POST',
  path: '/api/review/:id/resolve',
  summary: 'Close a review item. Accepting applies held work, or credits the spare invoice of a bill invoiced twice',
  access: 'review.resolve',
  body: z.object({ action: oneOf(['accept', 'dismiss']), note: note.optional() }),
  response: reviewSchema,
});
