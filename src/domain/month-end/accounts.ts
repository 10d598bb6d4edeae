import { toPercent } from '../money/codec.ts';
import { CHANNEL_LABELS } from '../order/origin.ts';
import type { Supply } from './document.ts';

/** A ledger in the accountant's books. Its key stays when its name is changed, and its group is one of Tally's own. */
export interface Account {
  key: string;
  name: string;
  group: string;
  gstin?: string;
}

export const MONEY_GROUPS = ['Cash-in-Hand', 'Bank Accounts'];

const FIXED = {
  bills: ['Guest bills', 'Sundry Debtors'],
  cash: ['Cash', 'Cash-in-Hand'],
  buying_cash: ['Cash for purchases', 'Cash-in-Hand'],
  card: ['Card receipts', 'Bank Accounts'],
  upi: ['UPI receipts', 'Bank Accounts'],
  wallet: ['Wallet receipts', 'Bank Accounts'],
  bank: ['Bank', 'Bank Accounts'],
  platform: ['Due from delivery apps', 'Sundry Debtors'],
  prepaid: ['Gift cards and prepaid balances', 'Current Liabilities'],
  khata: ['Credit accounts', 'Sundry Debtors'],
  tips: ['Tips payable', 'Current Liabilities'],
  round_off: ['Round off', 'Indirect Expenses'],
  petty: ['Petty expenses', 'Indirect Expenses'],
  variance: ['Cash short or over', 'Indirect Expenses'],
  moved: ['Cash paid in or out', 'Suspense A/c'],
  opening: ['Balances brought forward', 'Suspense A/c'],
  purchases: ['Purchases', 'Purchase Accounts'],
  input_tax: ['Input tax', 'Duties & Taxes'],
} as const;

export function fixedAccount(key: keyof typeof FIXED): Account {
  const [name, group] = FIXED[key];
  return { key, name, group };
}

export function salesAccount({ kind, ratePpm, platform }: Supply): Account {
  const rate = `${toPercent(ratePpm)}%`;
  const name = {
    taxed: `Sales at ${rate}`,
    platform: `Sales through ${platform ? CHANNEL_LABELS[platform] : 'platforms'}`,
    composition: 'Sales under composition',
    nil: 'Sales with no tax',
    exempt: 'Exempt sales',
    alcohol: `Liquor sales at ${rate}`,
  }[kind];
  return { key: `sales:${kind}:${kind === 'platform' ? platform : ratePpm}`, name, group: 'Sales Accounts' };
}

export function taxAccount(name: string): Account {
  return { key: `tax:${name}`, name: `Output ${name}`, group: 'Duties & Taxes' };
}

export function companyAccount({ name, gstin }: { name: string; gstin: string }): Account {
  return { key: `company:${gstin}`, name: `${name} (${gstin})`, group: 'Sundry Debtors', gstin };
}

export function khataAccount({ id, name }: { id: string; name: string }): Account {
  return { key: `khata:${id}`, name: `${name} (credit account)`, group: 'Sundry Debtors' };
}

export function supplierAccount({ id, name, gstin }: { id: string; name: string; gstin: string | null }): Account {
  return { key: `supplier:${id}`, name: `${name} (supplier)`, group: 'Sundry Creditors', ...(gstin && { gstin }) };
}
