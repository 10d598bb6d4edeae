import { z } from 'zod';

export const siteContentSchema = z.object({
  confirmed: z.boolean(),
  company: z.object({ name: z.string(), address: z.string(), gstin: z.string().nullable(), email: z.email() }),
});
export type SiteContent = z.output<typeof siteContentSchema>;
