import { MAX_AMOUNT_MINOR, toMinor } from '../../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import type { NewPayment, PaymentMethod } from '../../../../domain/order/order.ts';

export type TenderField = 'amount' | 'tip';

/** As typed. An empty amount means exactly what is due; for cash the amount is what was handed over, tip included. */
export interface Entry extends Record<TenderField, string> {
  method: PaymentMethod;
}

export interface Due {
  /** One share of the balance, or all of it. */
  dueMinor: number;
  balanceMinor: number;
  currency: Currency;
}

export type Tender = Omit<NewPayment, 'id'>;
type Reading =
  { tender: Tender; fault?: undefined } | { tender?: undefined; fault: { field: TenderField; message: string } };

function typedMinor(text: string, whenEmpty: number): number | null {
  const minor = text.trim() === '' ? whenEmpty : toMinor(text);
  return minor !== null && minor <= Math.max(MAX_AMOUNT_MINOR, whenEmpty) ? minor : null;
}

export function readTender({ method, amount, tip }: Entry, { dueMinor, balanceMinor, currency }: Due): Reading {
  const refuse = (field: TenderField, message: string): Reading => ({ fault: { field, message } });
  const tipMinor = typedMinor(tip, 0);
  if (tipMinor === null) return refuse('tip', 'Enter an amount such as 20');
  const givenMinor = typedMinor(amount, method === 'cash' ? dueMinor + tipMinor : dueMinor);
  if (!givenMinor) return refuse('amount', 'Enter an amount such as 250.50');

  if (method === 'cash') {
    if (givenMinor <= tipMinor) return refuse('amount', 'Must be more than the tip');
    return {
      tender: { method, amountMinor: Math.min(givenMinor - tipMinor, dueMinor), tipMinor, tenderedMinor: givenMinor },
    };
  }
  if (givenMinor > balanceMinor) return refuse('amount', `Only ${formatMoney(balanceMinor, currency)} is left to pay`);
  return { tender: { method, amountMinor: givenMinor, tipMinor, tenderedMinor: givenMinor + tipMinor } };
}

const RUPEE_STEPS = [50, 100, 500, 1_000, 2_000];
const OTHER_STEPS = [5, 10, 20, 50, 100];

/** The sums above what is owed that a guest is likeliest to hand over. */
export function quickNotes(owedMinor: number, currency: Currency): number[] {
  const steps = (currency === 'INR' ? RUPEE_STEPS : OTHER_STEPS).map((major) => major * 100);
  return [...new Set(steps.map((step) => (Math.floor(owedMinor / step) + 1) * step))].sort((a, b) => a - b).slice(0, 4);
}
