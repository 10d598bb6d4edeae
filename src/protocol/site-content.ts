import { z } from 'zod';
import { gstinFault } from '../domain/tax/gstin.ts';

const line = z.string().trim().min(1, 'Write something here').max(200);
const paragraph = z.string().trim().min(1, 'Write something here').max(4_000);
const count = z.int().positive();
const email = z.email();
// Without quotes, YAML reads +9180… as a number.
const PHONE_FAULT = 'Give a phone number in quotes, such as "+91 00000 00000"';
const phone = z.string(PHONE_FAULT).regex(/^\+?[\d(][\d ()-]{4,23}\d$/, PHONE_FAULT);
const gstin = z.string().refine((text) => !gstinFault(text), { error: ({ input }) => gstinFault(String(input)) ?? '' });
const socialLink = z.url({ protocol: /^https$/, error: 'Give an address that starts with https://' }).nullish();

/** Each is stated once, so no two pages can disagree. */
const figures = z.strictObject({
  restaurants: count,
  orders: count,
  /** In whole units. It is shown in the visitor's currency and never converted. */
  revenue: count,
  countries: count,
  years: count,
  uptimePercent: z.number().positive().max(100),
  support: line,
  revenueGrowthPercent: count,
  costSavingPercent: count.max(100),
  setupMinutes: count,
});

const contact = z.strictObject({
  email: z.strictObject({ address: email, note: line }),
  phone: z.strictObject({ number: phone, hours: line }),
  chat: z.strictObject({ note: line }),
  office: z.strictObject({ address: line, note: line }),
  salesPhone: phone,
  supportPhone: phone,
  officeHours: z.array(z.strictObject({ days: line, hours: line })).max(10),
  emergencySupport: line,
  faq: z.array(z.strictObject({ question: line, answer: paragraph })).max(20),
});

const legalPage = z.strictObject({
  updated: z.iso.date('Give a date such as 2026-04-01'),
  sections: z
    .array(z.strictObject({ heading: line, paragraphs: z.array(paragraph).min(1).max(50) }))
    .min(1)
    .max(50),
});

/** What the operator says about itself. Unknown keys are refused, so that a misspelt one cannot go unnoticed. */
export const siteContentSchema = z.strictObject({
  /** Until it is true, whatever the site takes from this file is labelled "Sample". */
  confirmed: z.boolean(),
  company: z.strictObject({
    name: line,
    address: line,
    gstin: gstin.nullable(),
    email,
  }),
  figures,
  testimonials: z.array(z.strictObject({ quote: paragraph, role: line, rating: z.int().min(1).max(5) })).max(12),
  milestones: z.array(z.strictObject({ year: z.int(), title: line, description: paragraph })).max(20),
  social: z.strictObject({
    instagram: socialLink,
    facebook: socialLink,
    linkedin: socialLink,
    youtube: socialLink,
    x: socialLink,
  }),
  contact,
  privacy: legalPage,
  terms: legalPage,
});
export type SiteContent = z.output<typeof siteContentSchema>;
export type LegalPage = SiteContent['privacy'];
