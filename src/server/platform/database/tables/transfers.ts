import type { Currency } from '../../../../domain/money/currency.ts';
import type { TransferState } from '../../../../domain/transfers/transfer-state.ts';

export type TransfersShared = Record<never, never>;

export interface TransfersRows {
  /** Written only while both of its outlets are held. */
  transfers: {
    id: string;
    /** From 1 across the restaurant, given under the tenant's lock. */
    number: number;
    from_outlet_id: string;
    to_outlet_id: string;
    status: TransferState;
    currency: Currency;
    arrival_currency: Currency | null;
    needed_on: string | null;
    lines: string;
    steps: string;
  };
}

export const TRANSFERS_TABLES = { transfers: true } satisfies Record<keyof TransfersRows, true>;
