import { z } from 'zod';
import { MENU_LIMITS } from '../../domain/menu/menu.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { isTimeZone } from '../../domain/outlet/business-date.ts';
import { COUNTRY_CODES, GST_SCHEMES, PAPER_SIZES } from '../../domain/outlet/outlet.ts';
import { gstinFault } from '../../domain/tax/gstin.ts';
import { endpoint } from '../endpoint.ts';
import {
  amount,
  date,
  expecting,
  flag,
  id,
  line,
  money,
  name,
  oneOf,
  paging,
  paragraph,
  percent,
  phone,
  queryFlag,
  whole,
} from '../fields.ts';

const MAX_ROUNDING_MINOR = 1_000;

/** Null and empty text both clear it. */
function clearable(
  text: z.ZodString,
  fault: (value: string) => string | null,
): z.ZodType<string | null, string | null> {
  return text
    .superRefine((value, context) => {
      const message = value === '' ? null : fault(value);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .nullable()
    .transform((value) => value || null);
}

const quickNotes = z
  .array(
    z.object({
      // Commas are what part the notes on a line.
      text: line(MENU_LIMITS.quickNoteLength)
        .min(1, 'Required')
        .regex(/^[^,]*$/, 'Must not contain a comma'),
      second_text: line(MENU_LIMITS.quickNoteLength).nullish().describe("In the cook's language"),
    }),
    expecting('a list'),
  )
  .max(MENU_LIMITS.quickNotes, `At most ${MENU_LIMITS.quickNotes} notes`)
  .superRefine((notes, context) => {
    const texts = notes.map(({ text }) => text.toLowerCase());
    const place = texts.findIndex((text, index) => text !== '' && texts.indexOf(text) < index);
    if (place >= 0) context.addIssue({ code: 'custom', path: [place, 'text'], message: 'Already in the list' });
  });

export const settingsChange = z
  .object({
    name,
    legal_name: line(),
    address: paragraph(500),
    phone,
    country: oneOf(COUNTRY_CODES),
    currency_code: oneOf(CURRENCY_CODES),
    time_zone: line(100).refine(isTimeZone, 'Must be an IANA time zone such as Asia/Kolkata'),
    day_starts_at: line(5).regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 04:00'),
    tax_name: line(30).min(1, 'Required'),
    default_tax_rate: percent,
    alcohol_tax_rate: percent.nullable(),
    prices_include_tax: flag,
    service_charge_percent: percent,
    service_charge_automatic: flag,
    cash_rounding: amount.refine((minor) => minor <= MAX_ROUNDING_MINOR, 'At most 10'),
    cash_rounding_cash_only: flag,
    packing_charge: amount,
    delivery_charge: amount,
    gstin: clearable(line(30).toUpperCase(), gstinFault),
    gst_scheme: oneOf(GST_SCHEMES),
    fssai: clearable(line(30), (value) => (/^\d{14}$/.test(value) ? null : 'An FSSAI number has 14 digits')),
    upi_id: clearable(line(100), (value) =>
      /^[\w.-]{2,}@[A-Za-z][\w.]+$/.test(value) ? null : 'A UPI ID looks like name@bank',
    ),
    receipt_paper: oneOf(PAPER_SIZES),
    receipt_footer: paragraph(300),
    kitchen_display: flag,
    kitchen_late_minutes: whole(1, 240),
    quick_notes: quickNotes.nullable().describe("Replaces the list. Null brings back the country's usual notes"),
    central_kitchen: flag,
    setup_complete: flag,
  })
  .partial();

const settingsSchema = z.object({
  outlet_id: z.string(),
  name: z.string(),
  legal_name: z.string(),
  address: z.string(),
  phone: z.string(),
  country: z.enum(COUNTRY_CODES),
  currency_code: z.enum(CURRENCY_CODES),
  currency_symbol: z.string(),
  currency_name: z.string(),
  time_zone: z.string(),
  day_starts_at: z.string(),
  business_date: date.describe("Today's"),
  tax_name: z.string().describe('What the one tax is called where there is no GSTIN'),
  default_tax_rate: z.number(),
  alcohol_tax_rate: z.number().nullable().describe('For alcohol with no rate of its own; null takes the default'),
  prices_include_tax: z.boolean(),
  service_charge_percent: z.number(),
  service_charge_automatic: z.boolean(),
  cash_rounding: money,
  cash_rounding_cash_only: z.boolean().describe('Only what is paid in cash is rounded'),
  packing_charge: money.describe('Once on each takeaway and delivery order'),
  delivery_charge: money.describe('Once on each delivery order'),
  gstin: z.string().nullable(),
  gst_scheme: z.enum(GST_SCHEMES),
  fssai: z.string().nullable(),
  upi_id: z.string().nullable(),
  receipt_paper: z.enum(PAPER_SIZES),
  receipt_footer: z.string(),
  kitchen_display: z.boolean(),
  kitchen_late_minutes: z.int(),
  quick_notes: z.array(z.object({ text: z.string(), second_text: z.string().nullable() })),
  central_kitchen: z.boolean().describe('Other outlets may request stock from it'),
  closed_at: z.string().nullable().describe('Set while the outlet is closed'),
  setup_complete: z.boolean(),
});
export type Settings = z.output<typeof settingsSchema>;

export const getSettings = endpoint({
  method: 'GET',
  path: '/api/restaurants/settings',
  summary: "The outlet's settings",
  access: 'restaurant.read',
  response: settingsSchema,
});

export const updateSettings = endpoint({
  method: 'PUT',
  path: '/api/restaurants/settings',
  summary: 'Change settings. Orders already open keep the terms that they were opened on',
  access: 'settings.manage',
  body: settingsChange,
  response: settingsSchema,
});

const outletSchema = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  currency_code: z.enum(CURRENCY_CODES),
  time_zone: z.string(),
  gstin: z.string().nullable(),
  central_kitchen: z.boolean(),
  closed_at: z.string().nullable(),
});
export type OutletView = z.output<typeof outletSchema>;

export const listOutlets = endpoint({
  method: 'GET',
  path: '/api/outlets',
  summary: 'The outlets that you may work in',
  access: 'restaurant.read',
  query: z.object(paging),
  response: outletSchema,
  list: true,
});

export const createOutlet = endpoint({
  method: 'POST',
  path: '/api/outlets',
  summary: 'Add an outlet. It shares the menu, and has its own settings, tables and books',
  access: 'outlets.manage',
  body: settingsChange
    .pick({ name: true, address: true, currency_code: true, time_zone: true, gstin: true, central_kitchen: true })
    .required({ name: true })
    .extend({
      copy_from: id.optional().describe('The outlet whose settings it starts with. Default: the one that you are in'),
      copy_menu: flag.optional().describe("Take that outlet's prices and other overrides too"),
    }),
  response: outletSchema,
  created: true,
});

export const updateOutlet = endpoint({
  method: 'PUT',
  path: '/api/outlets/:id',
  summary: 'Mark an outlet as a central kitchen, or no longer one',
  access: 'settings.manage',
  body: z.object({ central_kitchen: flag }),
  response: outletSchema,
});

export const copyOutletSettings = endpoint({
  method: 'POST',
  path: '/api/outlets/:id/copy-settings',
  summary: "Take another outlet's tax rates, charges, and bill and kitchen settings. Both must have one currency",
  access: 'settings.manage',
  body: z.object({
    copy_from: id,
    copy_menu: flag.optional().describe("Replace this outlet's overrides with its too"),
  }),
  response: outletSchema,
});

export const closeOutlet = endpoint({
  method: 'POST',
  path: '/api/outlets/:id/close',
  summary: 'Close an outlet that has no open order, shift or transfer. Its books stay, and it leaves the subscription',
  access: 'outlets.manage',
  query: z.object({
    cancel_bookings: queryFlag
      .optional()
      .describe('Cancel its bookings to come and tell the guests. Without it, any is a refusal'),
  }),
  response: outletSchema,
});

export const reopenOutlet = endpoint({
  method: 'POST',
  path: '/api/outlets/:id/reopen',
  summary: 'Reopen a closed outlet, if the plan has room for it and its tables',
  access: 'outlets.manage',
  response: outletSchema,
});
