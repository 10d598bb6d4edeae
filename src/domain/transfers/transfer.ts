import type { Currency } from '../money/currency.ts';
import type { Batch } from '../stock/batches.ts';
import type { Step, TransferState } from './transfer-state.ts';

export const TRANSFER_LIMITS = {
  lines: 200,
  /** Unfinished ones that an outlet is party to. */
  open: 1000,
  corrections: 20,
} as const;

/** What became of a shortfall, or that an excess did leave the sender. */
export const OUTCOMES = ['lost', 'not_sent', 'sent_extra'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_LABELS: Record<Outcome, string> = {
  lost: 'Lost or spoilt on the way',
  not_sent: 'It never left',
  sent_extra: 'More left than was entered',
};

export interface TransferLine {
  ingredientId: string;
  /** The unit or pack that it was typed in, and is shown in. */
  unit: string;
  requested?: number;
  sent?: number;
  /** Of what was sent, at the sender's average. Absent when the sender had no cost for it. */
  costMinor?: number;
  /** The same, in the receiver's currency. */
  arrivalCostMinor?: number;
  batches?: Batch[];
  received?: number;
  /** Why what came is not what was sent. */
  reason?: string;
  outcome?: Outcome;
}

export interface StepTaken {
  step: Step | 'request';
  at: string;
  businessDate: string;
  staffName: string;
  note: string;
}

export interface Transfer {
  id: string;
  number: number;
  fromId: string;
  toId: string;
  status: TransferState;
  /** The sender's. */
  currency: Currency;
  arrivalCurrency: Currency | null;
  neededOn: string | null;
  lines: TransferLine[];
  steps: StepTaken[];
}

export function referenceOf({ number }: Pick<Transfer, 'number'>): string {
  return `TR-${number}`;
}

export function stepTaken({ steps }: Transfer, step: StepTaken['step']): StepTaken | undefined {
  return steps.find((taken) => taken.step === step);
}
