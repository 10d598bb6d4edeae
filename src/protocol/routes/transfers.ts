import { z } from 'zod';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { OUTCOMES, TRANSFER_LIMITS } from '../../domain/transfers/transfer.ts';
import { STEPS, TRANSFER_STATES } from '../../domain/transfers/transfer-state.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, expecting, id, instant, line, money, note, oneOf, paging, queryFlag, whole } from '../fields.ts';
import { positiveStockAmount, stockAmount, stockFigure, stockUnit } from '../stock-fields.ts';

const currency = z.enum(CURRENCY_CODES);
const outlet = z.object({ id: z.string(), name: z.string() });
const inLineUnit = z.number().nullable().describe("In the line's unit");

const summarySchema = z.object({
  id: z.string(),
  reference: z.string(),
  status: z.enum(TRANSFER_STATES),
  from: outlet,
  to: outlet,
  next_steps: z.array(z.enum(STEPS)).describe("What the caller's outlet can do with it now"),
  needed_on: date.nullable(),
  item_count: z.int(),
  first_items: z.array(z.string()),
  currency: currency.describe("The sender's"),
  cost: money.nullable().describe("Of what was sent, at the sender's average"),
  difference_value: money.describe('Of what came less what was sent'),
  updated_at: instant,
});
export type TransferSummary = z.output<typeof summarySchema>;

const transferSchema = summarySchema.extend({
  revision: z.int(),
  arrival_currency: currency.nullable(),
  arrival_value: money.nullable().describe("Of what was sent, in the receiver's currency"),
  lines: z.array(
    z.object({
      item_id: z.string(),
      name: z.string(),
      unit: z.string(),
      requested: inLineUnit,
      sent: inLineUnit,
      received: inLineUnit,
      difference: z.number(),
      cost: money.nullable(),
      difference_value: money,
      reason: z.string(),
      outcome: z.enum(OUTCOMES).nullable(),
      batches: z.array(z.object({ code: z.string(), expires_on: date, quantity: z.number() })),
    }),
  ),
  steps: z.array(z.object({ step: z.enum(['request', ...STEPS]), at: instant, by: z.string(), note: z.string() })),
});
export type TransferView = z.output<typeof transferSchema>;

function linesOf<Line extends z.ZodType<{ item_id: string }>>(each: Line): z.ZodArray<Line> {
  return z
    .array(each, expecting('a list'))
    .max(TRANSFER_LIMITS.lines, `At most ${TRANSFER_LIMITS.lines} lines`)
    .superRefine((lines, context) => {
      const again = lines.findIndex(({ item_id }, at) => lines.findIndex((other) => other.item_id === item_id) < at);
      if (again >= 0) context.addIssue({ code: 'custom', path: [again, 'item_id'], message: 'This is listed twice' });
    });
}

const goods = linesOf(z.object({ item_id: id, quantity: positiveStockAmount, unit: stockUnit.optional() })).min(
  1,
  'Add at least one ingredient',
);
export type Goods = z.output<typeof goods>;

const arrivals = linesOf(
  z.object({ item_id: id, quantity: stockAmount, unit: stockUnit.optional(), reason: line().optional() }),
)
  .default([])
  .describe('Lines that differ from what was sent, each with a reason. Any other came in full');
export type Arrivals = z.output<typeof arrivals>;

const remark = note.default('');
const PATH = '/api/inventory/transfers';
const READ = { method: 'GET', access: 'stock.read' } as const;
const STEP = { method: 'POST', access: 'stock.record', response: transferSchema } as const;

export const listTransfers = endpoint({
  ...READ,
  path: PATH,
  summary: 'Requests and transfers to and from the outlet, newest first',
  query: z.object({ open: queryFlag.optional().describe('Only unfinished ones, or only finished ones'), ...paging }),
  list: true,
  response: summarySchema,
});

const valued = z.array(z.object({ currency, transfers: z.int(), value: money }));

export const getTransferOverview = endpoint({
  ...READ,
  path: `${PATH}/overview`,
  summary: "The outlets that this one can deal with, and the stock that is on nobody's shelf",
  response: z.object({
    outlets: z.array(outlet.extend({ central_kitchen: z.boolean() })),
    has_transfers: z.boolean(),
    coming: valued,
    going: valued,
    unsettled: valued.describe('Shortfalls and excesses, both counted as above zero'),
  }),
});
export type TransferOverview = z.output<typeof getTransferOverview.response>;

export const suggestRequest = endpoint({
  ...READ,
  path: `${PATH}/suggestion`,
  summary: 'What would bring low stock up to par, less what is already requested or on its way',
  query: z.object({ from_outlet_id: id.optional() }),
  response: z.object({
    lines: z.array(
      z.object({
        item_id: z.string(),
        name: z.string(),
        unit: z.string(),
        quantity: z.number(),
        kept_by_sender: z.boolean(),
      }),
    ),
  }),
});
export type RequestSuggestion = z.output<typeof suggestRequest.response>;

export const getWhatToMake = endpoint({
  ...READ,
  path: `${PATH}/to-make`,
  summary: 'Every open request to this outlet, summed by ingredient',
  response: z.object({
    lines: z.array(
      z.object({
        item_id: z.string(),
        name: z.string(),
        unit: z.string(),
        requested: stockFigure,
        on_hand: stockFigure.describe('Leaving out what has expired'),
        to_make: stockFigure,
        needed_on: date.nullable().describe('The earliest'),
        outlets: z.array(outlet.extend({ requested: stockFigure })),
      }),
    ),
  }),
});
export type WhatToMake = z.output<typeof getWhatToMake.response>;

export const getTransfer = endpoint({ ...READ, path: `${PATH}/:id`, summary: 'A transfer', response: transferSchema });

export const downloadDeliveryNote = endpoint({
  ...READ,
  path: `${PATH}/:id/note`,
  summary: 'The delivery note of a transfer that has been sent',
  download: ['application/pdf'],
});

export const requestStock = endpoint({
  ...STEP,
  path: `${PATH}/requests`,
  summary: 'Ask another outlet for stock',
  body: z.object({ from_outlet_id: id, lines: goods, needed_on: date.nullish(), note: remark }),
  created: true,
});

export const sendStock = endpoint({
  ...STEP,
  path: PATH,
  summary: 'Send stock to another outlet without a request',
  body: z.object({ to_outlet_id: id, lines: goods, note: remark }),
  created: true,
});

export const sendTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/send`,
  summary: 'Send what was requested, or something else in its place',
  body: z.object({ lines: goods.optional().describe('All that is sent. Without it, the request'), note: remark }),
});

export const declineTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/decline`,
  summary: 'Decline a request',
  body: z.object({ note: remark }),
});

export const cancelTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/cancel`,
  summary: "Withdraw the outlet's own request",
  body: z.object({ note: remark }),
});

export const recallTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/recall`,
  summary: 'Take back all that was sent, before it is received',
  body: z.object({ note: remark }),
});

export const receiveTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/receive`,
  summary: 'Take what came into stock',
  body: z.object({
    lines: arrivals,
    value: amount.optional().describe("Between currencies: what all that was sent is worth in the receiver's"),
    note: remark,
  }),
});

export const correctTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/correct`,
  summary: 'Say again what came, until the sender has settled the difference',
  body: z.object({ lines: arrivals, note: remark }),
});

export const settleTransfer = endpoint({
  ...STEP,
  path: `${PATH}/:id/settle`,
  summary: 'Say what became of each shortfall and excess',
  access: 'stock.manage',
  body: z.object({
    lines: linesOf(z.object({ item_id: id, outcome: oneOf(OUTCOMES) })),
    revision: whole(0, 1000).optional().describe('Refuses if the transfer has changed since this was read'),
    note: remark,
  }),
});
export type Settlement = z.output<typeof settleTransfer.body>;
