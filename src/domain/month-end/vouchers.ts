import type { Dimension, Total } from '../books/totals.ts';
import type { Movement } from '../drawer/shift.ts';
import { sumBy } from '../money/arithmetic.ts';
import { TENDERS, type Tender } from '../order/order.ts';
import type { EntryKind, PaymentWay } from '../purchasing/documents.ts';
import {
  type Account,
  companyAccount,
  fixedAccount,
  MONEY_GROUPS,
  salesAccount,
  supplierAccount,
  taxAccount,
} from './accounts.ts';
import type { TaxDocument } from './document.ts';

export type VoucherType = 'Sales' | 'Credit Note' | 'Receipt' | 'Payment' | 'Journal' | 'Purchase' | 'Debit Note';

/** A debit is above zero, and a credit below. */
export type Line = [account: Account, amountMinor: number];

export interface Voucher {
  type: VoucherType;
  /** A business date, as in the day closes. */
  date: string;
  number: string;
  narration: string;
  lines: Line[];
}

/** One outlet's business date. `code` keeps its vouchers' numbers apart from another outlet's. */
export interface Day {
  date: string;
  code: string;
}

const BILLS = fixedAccount('bills');
const CASH = fixedAccount('cash');
/** Purchases touch no drawer. Cash taken from one for them is recorded there too, and would leave `CASH` twice. */
const BUYING_CASH = fixedAccount('buying_cash');

/** One line for each account. None, if they all come to nothing. */
function voucher(head: Omit<Voucher, 'lines'>, given: readonly Line[]): Voucher[] {
  const merged = new Map<string, Line>();
  for (const [account, minor] of given) merged.set(account.key, [account, minor + (merged.get(account.key)?.[1] ?? 0)]);
  const lines = [...merged.values()].filter(([, amountMinor]) => amountMinor !== 0);
  return lines.length === 0 ? [] : [{ ...head, lines }];
}

function transfer(debit: Account, credit: Account, amountMinor: number): Line[] {
  return [
    [debit, amountMinor],
    [credit, -amountMinor],
  ];
}

/** Tally wants money that comes in on a receipt, money that goes out on a payment, and the rest on a journal. */
function moneyVoucher(head: Omit<Voucher, 'lines' | 'type'>, lines: readonly Line[]): Voucher[] {
  const money = lines.filter(([{ group }, amountMinor]) => amountMinor !== 0 && MONEY_GROUPS.includes(group));
  const direction = sumBy(money, ([, amountMinor]) => amountMinor) < 0 ? 'Payment' : 'Receipt';
  return voucher({ ...head, type: money.length === 0 ? 'Journal' : direction }, lines);
}

function headOf({ date, code }: Day, mark: string, narration: string): Omit<Voucher, 'lines' | 'type'> {
  return { date, number: `${mark}/${code}/${date.replaceAll('-', '')}`, narration };
}

export type Billed = Pick<TaxDocument, 'supplies' | 'totalMinor'>;

/** The round-off is what the total leaves over, so a bill that a till added up wrongly still balances as it was printed. */
function billedLines(party: Account, { supplies, totalMinor }: Billed): Line[] {
  const credits = supplies.flatMap((supply): Line[] => [
    [salesAccount(supply), -supply.valueMinor],
    ...supply.taxes.map(({ name, amountMinor }): Line => [taxAccount(name), -amountMinor]),
  ]);
  const roundOffMinor = totalMinor + sumBy(credits, ([, amountMinor]) => amountMinor);
  return [[party, totalMinor], ...credits, [fixedAccount('round_off'), -roundOffMinor]];
}

/** `consumers` is the sum of the day's invoices that name no company, and `apart` is every other document. */
export function salesVouchers(day: Day, consumers: Billed, apart: readonly TaxDocument[]): Voucher[] {
  const own = apart.flatMap((document) => {
    const { kind, number, cites, buyer, date } = document;
    const [type, citing] =
      kind === 'invoice' ? (['Sales', 'replacing'] as const) : (['Credit Note', 'against'] as const);
    const narration = `${kind === 'invoice' ? 'Invoice' : 'Credit note'} of ${date}${cites ? `, ${citing} ${cites}` : ''}`;
    return voucher(
      { type, date: day.date, number, narration },
      billedLines(buyer ? companyAccount(buyer) : BILLS, document),
    );
  });
  // A company's bill is paid at the till as any other is, so it does not stay on the company's ledger.
  const settled = apart.flatMap(({ buyer, totalMinor }) =>
    buyer ? transfer(BILLS, companyAccount(buyer), totalMinor) : [],
  );
  return [
    ...voucher({ type: 'Sales', ...headOf(day, 'SALES', 'Sales to consumers') }, billedLines(BILLS, consumers)),
    ...own,
    ...moneyVoucher(headOf(day, 'COMPANY', 'Bills of companies, settled at the till'), settled),
  ];
}

/** From a day's totals in one currency. What touches a credit account is in `khataVouchers`. */
export function takingsVouchers(day: Day, totals: readonly Total[]): Voucher[] {
  const figure = (dimension: Dimension, key: string, field: 'amountMinor' | 'extraMinor' = 'amountMinor'): number =>
    totals.find((total) => total.dimension === dimension && total.key === key)?.[field] ?? 0;
  const tips = (method: string, into: Account): Line[] =>
    transfer(into, fixedAccount('tips'), figure('payment', method, 'extraMinor'));
  const paid = (method: Tender | 'platform' | 'prepaid'): Line[] => [
    ...transfer(fixedAccount(method), BILLS, figure('payment', method)),
    ...tips(method, fixedAccount(method)),
  ];
  const refunded = (method: Tender | 'platform' | 'prepaid'): Line[] =>
    transfer(BILLS, fixedAccount(method), figure('refund', method));
  const toppedUp = (method: Tender): Line[] =>
    transfer(fixedAccount(method), fixedAccount('prepaid'), figure('top_up', method));
  const both = (method: 'platform' | 'prepaid'): Line[] => [...paid(method), ...refunded(method)];
  const vouchers: [mark: string, narration: string, lines: Line[]][] = [
    ['TAKEN', 'Payments and tips', [...TENDERS.flatMap(paid), ...tips('account', BILLS)]],
    ['REFUND', 'Refunds', TENDERS.flatMap(refunded)],
    ['APPS', 'Owed by delivery apps, less cancellations', both('platform')],
    ['TOPUP', 'Gift cards and wallets sold, less any paid back', TENDERS.flatMap(toppedUp)],
    ['PREPAID', 'Paid from gift cards and wallets, less refunds', both('prepaid')],
    [
      'COUNT',
      'Difference at the count of the drawers',
      transfer(CASH, fixedAccount('variance'), figure('drawer', 'variance')),
    ],
  ];
  return vouchers.flatMap(([mark, narration, lines]) => moneyVoucher(headOf(day, mark, narration), lines));
}

export interface KhataSum {
  account: Account;
  /** A tender for money received. */
  against: 'bills' | 'opening' | Tender;
  /** Above zero it adds to what is owed. */
  amountMinor: number;
}

export function khataVouchers(day: Day, sums: readonly KhataSum[]): Voucher[] {
  const lines = (...wanted: KhataSum['against'][]): Line[] =>
    sums.flatMap(({ account, against, amountMinor }) =>
      wanted.includes(against) ? transfer(account, fixedAccount(against), amountMinor) : [],
    );
  return [
    ...moneyVoucher(headOf(day, 'OPENING', 'Opening balances of credit accounts'), lines('opening')),
    ...moneyVoucher(headOf(day, 'KHATA', 'Bills charged to credit accounts, less refunds'), lines('bills')),
    ...moneyVoucher(headOf(day, 'SETTLED', 'Received towards credit accounts'), lines(...TENDERS)),
  ];
}

export type CashMovement = Pick<Movement, 'kind' | 'amountMinor' | 'reason'>;

const MOVEMENTS = {
  paid_in: ['Paid in', 'moved', -1],
  paid_out: ['Paid out', 'moved', 1],
  expense: ['Petty expense', 'petty', 1],
  tips_paid: ['Tips paid to staff', 'tips', 1],
} as const;

export function cashVouchers(day: Day, movements: readonly CashMovement[]): Voucher[] {
  return movements.flatMap(({ kind, amountMinor, reason }, index) => {
    if (kind === 'no_sale') return [];
    const [words, key, sign] = MOVEMENTS[kind];
    const head = headOf(day, `CASH${index + 1}`, reason ? `${words}: ${reason}` : words);
    return moneyVoucher(head, transfer(fixedAccount(key), CASH, sign * amountMinor));
  });
}

export interface Purchase {
  kind: EntryKind;
  isReversal: boolean;
  supplier: Parameters<typeof supplierAccount>[0] | null;
  reference: string;
  purchasesMinor: number;
  claimedTaxMinor: number;
  owedMinor: number;
  paidMinor: number;
  method: PaymentWay | null;
}

const PURCHASE_WORDS: Record<EntryKind, string> = {
  opening: 'Opening balance',
  delivery: 'Delivery',
  return: 'Return',
  bill: 'Difference on bill',
  payment: 'Payment',
};

export function purchaseVouchers(day: Day, purchases: readonly Purchase[]): Voucher[] {
  return purchases.flatMap((purchase, index) => {
    const { kind, supplier, reference, purchasesMinor, claimedTaxMinor, owedMinor, paidMinor } = purchase;
    const words = [PURCHASE_WORDS[kind], reference, purchase.isReversal && 'taken back'].filter(Boolean).join(' ');
    const head = headOf(day, `BUY${index + 1}`, `${words}, ${supplier?.name ?? 'market'}`);
    const lines: Line[] = [
      [supplier ? supplierAccount(supplier) : BUYING_CASH, -owedMinor],
      [purchase.method === 'cash' ? BUYING_CASH : fixedAccount('bank'), -paidMinor],
      [fixedAccount('purchases'), purchasesMinor],
      [fixedAccount('input_tax'), claimedTaxMinor],
      [fixedAccount('opening'), kind === 'opening' ? owedMinor + paidMinor : 0],
    ];
    if (kind === 'payment' || kind === 'opening') return moneyVoucher(head, lines);
    return voucher({ ...head, type: owedMinor + paidMinor < 0 ? 'Debit Note' : 'Purchase' }, lines);
  });
}
