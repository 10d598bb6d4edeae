import { type Cell, dishIn, type Facet } from './cells.ts';
import type { EntryDetails } from './entry.ts';

export const SALES_DIMENSIONS = [
  'day',
  'month',
  'weekday',
  'hour',
  'weekday_hour',
  'item',
  'portion',
  'category',
  'channel',
  'order_type',
  'payment_method',
  'waiter',
  'table',
  'outlet',
] as const;
export type SalesDimension = (typeof SALES_DIMENSIONS)[number];

export type CellPlace = Pick<Cell, 'outletId' | 'period' | 'channel' | 'key'>;

/** Text that a matching cell's key, and a matching entry's JSON, must hold. It only narrows a search. */
export interface Clues {
  inKey?: string;
  inDetails?: string;
}

interface Rule {
  facet: Facet;
  /** What `keyOf` reads of a cell, besides its key. */
  reads?: Exclude<keyof CellPlace, 'key'>;
  keyOf(cell: CellPlace): string;
  clues?(key: string): Clues;
}

function byField(facet: Facet, field: keyof EntryDetails | 'method'): Rule {
  return {
    facet,
    keyOf: ({ key }) => key,
    clues: (key) => ({ inKey: key, inDetails: `"${field}":${JSON.stringify(key)}` }),
  };
}

function inBoth(text: string): Clues {
  return { inKey: text, inDetails: text };
}

function inHour(hour: string): string {
  return `"time":"${hour || '"'}`;
}

/** Two outlets may each have a table 1. */
export function tableIn(key: string): { outletId: string; name: string } {
  const colon = key.indexOf(':');
  return { outletId: key.slice(0, colon), name: key.slice(colon + 1) };
}

export const DIMENSION_RULES: Record<SalesDimension, Rule> = {
  day: { facet: 'all', reads: 'period', keyOf: ({ period }) => period },
  month: { facet: 'all', reads: 'period', keyOf: ({ period }) => period.slice(0, 7) },
  weekday: { facet: 'hour', keyOf: ({ key }) => key.slice(0, 1), clues: (key) => ({ inKey: `${key} ` }) },
  hour: {
    facet: 'hour',
    keyOf: ({ key }) => key.slice(2),
    clues: (key) => ({ inKey: ` ${key}`, inDetails: inHour(key) }),
  },
  weekday_hour: {
    facet: 'hour',
    keyOf: ({ key }) => key.trimEnd(),
    clues: (key) => ({ inKey: key, inDetails: inHour(key.slice(2)) }),
  },
  item: { facet: 'dish', keyOf: ({ key }) => dishIn(key).name, clues: (key) => inBoth(`[${JSON.stringify(key)},`) },
  portion: {
    facet: 'dish',
    keyOf({ key }) {
      const { name, portion } = dishIn(key);
      return JSON.stringify([name, portion]);
    },
    clues: (key) => inBoth(key.slice(0, -1)),
  },
  category: {
    facet: 'dish',
    keyOf: ({ key }) => dishIn(key).category,
    clues: (key) => inBoth(`,${JSON.stringify(key)}`),
  },
  channel: { facet: 'all', reads: 'channel', keyOf: ({ channel }) => channel },
  order_type: byField('order_type', 'orderType'),
  payment_method: byField('method', 'method'),
  waiter: byField('waiter', 'waiter'),
  table: {
    facet: 'table',
    reads: 'outletId',
    keyOf: ({ outletId, key }) => key && `${outletId}:${key}`,
    clues: (key) => byField('table', 'table').clues?.(tableIn(key).name) ?? {},
  },
  outlet: { facet: 'all', reads: 'outletId', keyOf: ({ outletId }) => outletId },
};
