import { z } from 'zod';
import { MENU_LIMITS } from '../domain/menu/menu.ts';
import { WHOLE_PPM } from '../domain/money/arithmetic.ts';
import { MAX_AMOUNT_MINOR, toMajor, toMinor, toPpm } from '../domain/money/codec.ts';
import { ORDER_LIMITS } from '../domain/order/order.ts';
import { PIN_PATTERN } from '../domain/staff/pin.ts';
import { MAX_PAGE_SIZE } from './endpoint.ts';

const CONTROL_CHARACTER = /\p{Cc}/u;
const CONTROL_BUT_NOT_LAYOUT = /[^\P{Cc}\n\r\t]/u;

/** Zod's own words for a wrong type mean nothing to a person. */
export function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined ? 'Required' : `Must be ${what}`) };
}

function boundedText(maxLength: number, forbidden: RegExp): z.ZodString {
  return z
    .string(expecting('text'))
    .trim()
    .max(maxLength, `At most ${maxLength} characters`)
    .refine((value) => value.isWellFormed() && !forbidden.test(value), 'Must not contain control characters');
}

/** One line, possibly empty. */
export function line(maxLength: number = MENU_LIMITS.nameLength): z.ZodString {
  return boundedText(maxLength, CONTROL_CHARACTER);
}

export function paragraph(maxLength: number): z.ZodString {
  return boundedText(maxLength, CONTROL_BUT_NOT_LAYOUT);
}

export function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values, expecting(`one of ${values.join(', ')}`));
}

export function whole(min: number, max: number): z.ZodInt {
  return z.int(expecting('a whole number')).min(min, `At least ${min}`).max(max, `At most ${max}`);
}

export const name = line().min(1, 'Required');
export const note = paragraph(ORDER_LIMITS.noteLength);
export const flag = z.boolean(expecting('true or false'));
export const id = line(100).min(1, 'Required');
export const quantity = whole(1, ORDER_LIMITS.quantity);
export const date = z.iso.date(expecting('a date such as 2026-04-01'));
export const statementPeriod = z.object({
  from: date.optional().describe('Left out, from the first entry'),
  to: date.optional().describe('Left out, to the last'),
});
export const instant = z.iso.datetime({ offset: true });
export const pin = z.string(expecting('text')).regex(PIN_PATTERN, 'A PIN is 4 to 8 digits');
export const email = line(254).toLowerCase().check(z.email('Please enter a valid email address'));
export const newPassword = z
  .string(expecting('text'))
  .min(8, 'A password has at least 8 characters')
  .max(200, 'At most 200 characters');
export const phone = line(30).regex(/^[\d\s+()-]*$/, 'Please enter a valid phone number');

function scaled(
  bounds: z.ZodNumber,
  read: (value: number) => number | null,
  message: string,
): z.ZodPipe<z.ZodNumber, z.ZodTransform<number, number>> {
  return bounds.transform((value, context) => {
    const result = read(value);
    if (result === null) context.addIssue({ code: 'custom', message });
    return result ?? z.NEVER;
  });
}

const notNegative = z.number(expecting('a number')).min(0, 'Must not be negative');
const largest = toMajor(MAX_AMOUNT_MINOR);

/** Major units on the wire, integer minor units once parsed. */
export const amount = scaled(notNegative.max(largest, `At most ${largest}`), toMinor, 'At most two decimals');
export const positiveAmount = amount.refine((minor) => minor > 0, 'Must be above zero');
/** A percentage on the wire, parts per million once parsed. */
export const percent = scaled(notNegative.max(WHOLE_PPM / 10_000, 'At most 100'), toPpm, 'At most three decimals');

/** An amount in an answer. */
export const money = z.number().describe('Major units, at most two decimals');

export const queryFlag = z.stringbool(expecting('true or false'));

export const paging = {
  limit: z.coerce
    .number<number>(expecting('a whole number'))
    .int('Must be a whole number')
    .min(1, 'At least 1')
    .max(MAX_PAGE_SIZE, `At most ${MAX_PAGE_SIZE}`)
    .default(MAX_PAGE_SIZE),
  cursor: name.optional(),
};

export const deleted = z.object({ id: z.string(), deleted: z.literal(true) });
