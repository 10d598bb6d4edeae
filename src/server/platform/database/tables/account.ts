import type { Json } from './columns.ts';

export interface AccountRows {
  /** Each document holds only what the owner has set, so that the rest keeps following its default. */
  account_settings: { account: Json; alerts: Json };
}

export const ACCOUNT_TABLES = { account_settings: true } satisfies Record<keyof AccountRows, true>;
