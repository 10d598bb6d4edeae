import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Account } from '../../../domain/month-end/accounts.ts';
import { type Supply, sumSupplies } from '../../../domain/month-end/document.ts';
import { addMonths, periodOf } from '../../../domain/month-end/period.ts';
import { isRegular } from '../../../domain/month-end/returns.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { pricingOf } from '../../../domain/outlet/outlet.ts';
import type { monthEndQuery, ReconcilingStep } from '../../../protocol/routes/month-end.ts';
import type { BusinessDay, Net } from './days.ts';
import { type Asked, type OutletMonth, outletMonth, printedUnder } from './outlet-month.ts';
import { type BookSettings, bookAsked, keepsJournalIn, loadBookSettings } from './settings.ts';

export interface Ledger extends Account {
  usualName: string;
  debitMinor: number;
  creditMinor: number;
}

export interface Month extends Asked {
  settings: BookSettings;
  outlets: OutletMonth[];
  /** How many outlets of the GSTIN the caller may not see. */
  unseen: number;
  supplies: Supply[];
  /** Both, in a period when the scheme was changed. */
  files: { regular: boolean; composition: boolean };
  steps: Record<ReconcilingStep, Net>;
  ledgers: Ledger[];
}

function netSum(nets: readonly Net[], less: readonly Net[] = []): Net {
  const of = (field: keyof Net): number => sumBy(nets, (net) => net[field]) - sumBy(less, (net) => net[field]);
  return { totalMinor: of('totalMinor'), taxMinor: of('taxMinor') };
}

/** The day closes come from running totals and the last step from documents, so their agreeing is a real check. */
function reconcile(outlets: readonly OutletMonth[]): Month['steps'] {
  const days = outlets.flatMap((outlet) => outlet.days);
  const now = (which: (day: BusinessDay) => unknown): Net[] => days.filter(which).map(({ net }) => net);
  const closes = days.flatMap(({ closed }) => closed ?? []);
  const steps = {
    closed: netSum(closes),
    addenda: netSum(
      now(({ closed }) => closed),
      closes,
    ),
    not_closed: netSum(now(({ closed }) => !closed)),
    opening_cut_off: netSum(outlets.flatMap(({ opening }) => opening)),
    closing_cut_off: netSum(
      [],
      outlets.flatMap(({ closing }) => closing),
    ),
    other_gstin: netSum(
      [],
      outlets.flatMap(({ otherGstins }) => [...otherGstins.values()]),
    ),
  };
  const documents = netSum(outlets.map(({ filed }) => filed));
  return { ...steps, unexplained: netSum([documents], Object.values(steps)), documents };
}

/** Gives each line its ledger, under the accountant's name for it, and sums the ledgers. */
function postToLedgers(outlets: readonly OutletMonth[], names: ReadonlyMap<string, string>): Ledger[] {
  const ledgers = new Map<string, Ledger>();
  for (const line of outlets.flatMap(({ vouchers }) => vouchers.flatMap(({ lines }) => lines))) {
    const [account, amountMinor] = line;
    const { key, name } = account;
    const ledger = ledgers.get(key) ?? {
      ...account,
      name: names.get(key) ?? name,
      usualName: name,
      debitMinor: 0,
      creditMinor: 0,
    };
    ledger[amountMinor > 0 ? 'debitMinor' : 'creditMinor'] += Math.abs(amountMinor);
    ledgers.set(key, ledger);
    line[0] = ledger;
  }
  return [...ledgers.values()].sort((a, b) => a.group.localeCompare(b.group) || a.usualName.localeCompare(b.usualName));
}

export async function gatherMonth(
  call: Pick<Asked, 'read' | 'caller' | 'nowMs'>,
  query: z.output<typeof monthEndQuery>,
): Promise<Month> {
  const { read, caller } = call;
  const book = await read((scope) => bookAsked(scope, caller, query.gstin));
  const currency = query.currency ?? book.here.settings.currency;
  const month = query.month ?? addMonths(stampAt(call.nowMs, book.here.settings).calendarDate, -1);
  const asked: Asked = { ...call, book, period: periodOf(month, query.span), currency };

  const outlets: OutletMonth[] = [];
  let unseen = 0;
  for (const outlet of book.outlets) {
    if (!keepsJournalIn(book, outlet) && !(await printedUnder(asked, outlet))) continue;
    if (caller.outletIds?.includes(outlet.id) === false) unseen += 1;
    else outlets.push(await outletMonth(asked, outlet));
  }
  const settings = await read((scope) => loadBookSettings(scope, book));
  const supplies = sumSupplies(outlets.flatMap(({ filed }) => filed.supplies));
  const terms = supplies.length > 0 ? supplies : outlets.map((outlet) => pricingOf(outlet.settings));
  const files = { regular: terms.some(isRegular), composition: terms.some(({ regime }) => regime === 'composition') };
  const ledgers = postToLedgers(outlets, settings.ledger);
  return { ...asked, settings, outlets, unseen, supplies, files, steps: reconcile(outlets), ledgers };
}
