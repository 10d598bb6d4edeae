import type { Currency } from '../../../domain/money/currency.ts';
import { rateKey, sumSupplies } from '../../../domain/month-end/document.ts';
import { gapText } from '../../../domain/month-end/numbers.ts';
import { isRegular, ofKind, strangeRates, withGst } from '../../../domain/month-end/returns.ts';
import { CHANNEL_LABELS, PLATFORMS, type Platform } from '../../../domain/order/origin.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { can } from '../../../domain/staff/permissions.ts';
import type { MonthEndView } from '../../../protocol/routes/month-end.ts';
import { seesEverybody } from '../time/access.ts';
import type { Month } from './month.ts';
import type { OutletMonth } from './outlet-month.ts';
import { keepsJournalIn } from './settings.ts';

/** Each code's message, or something falsy where there is nothing to say. */
type Found = Record<string, string | false>;

const NAMED_AT_MOST = 8;

function listed(lead: string, items: readonly string[], advice: string): string | false {
  const more = items.length > NAMED_AT_MOST ? ` and ${items.length - NAMED_AT_MOST} more` : '';
  return items.length > 0 && `${lead}: ${items.slice(0, NAMED_AT_MOST).join(', ')}${more}. ${advice}`;
}

function atOutlet({ book }: Month, outlet: OutletMonth): Found {
  const { days, ranges, misnumbered, lateNotes, openReviews, otherGstins } = outlet;
  const open = days.filter(({ totals, closed }) => totals.length > 0 && !closed);
  return {
    days_not_closed: listed(
      'Not closed',
      open.map(({ date }) => dateText(date)),
      'Their sales are counted, but a till may have more to send.',
    ),
    open_reviews:
      openReviews > 0 &&
      `${openReviews} ${openReviews === 1 ? 'thing is' : 'things are'} open in Review. A bill invoiced twice counts twice until it is settled there.`,
    missing_numbers: listed(
      'Missing numbers',
      ranges.flatMap(({ gaps }) => gaps.map(gapText)),
      'A till may not have sent them. They are reported as cancelled.',
    ),
    misnumbered: listed(
      'Numbers used twice or out of series',
      misnumbered.map(({ number }) => number),
      'Their sales are counted, but they are in no range.',
    ),
    late_credit_notes: listed(
      'Credit notes made too late to lower your GST',
      lateNotes.filter(({ supplies }) => withGst(supplies).length > 0).map(({ number }) => number),
      'The limit is 30 November after the invoice’s financial year. They are in these figures, so take them out before you file.',
    ),
    other_gstin: listed(
      'Some bills belong to another return',
      [...otherGstins.keys()].map((gstin) => gstin ?? 'no GSTIN'),
      'Download that too.',
    ),
    journal_elsewhere:
      !keepsJournalIn(book, outlet) &&
      'The outlet’s GSTIN has changed. Its vouchers and attendance are in the download for the one that it has now.',
  };
}

export function platformsOf({ supplies }: Month): Platform[] {
  return PLATFORMS.filter((one) =>
    ofKind(supplies, 'platform', 'taxed').some((supply) => isRegular(supply) && supply.platform === one),
  );
}

export function otherCurrencies({ outlets, currency }: Month): Currency[] {
  const used = outlets.flatMap(({ days }) => days.flatMap(({ totals }) => totals.map((total) => total.currency)));
  return [...new Set(used)].filter((one) => one !== currency);
}

function overall(month: Month): Found {
  const { book, caller, nowMs, period, unseen, settings, steps, supplies } = month;
  const unknown = platformsOf(month).filter((platform) => !settings.operator.has(platform));
  const toConsumers = withGst(supplies).filter(({ toCompany }) => !toCompany);
  const withheld = {
    'credit accounts’ statements': can(caller, 'accounts.read'),
    attendance: seesEverybody(caller),
    purchases: can(caller, 'stock.read'),
  };
  return {
    outlets_unseen:
      unseen > 0 &&
      `Do not file from this. It leaves out ${unseen === 1 ? 'an outlet' : `${unseen} outlets`} of this GSTIN, where you do not work.`,
    unexplained:
      Object.values(steps.unexplained).some(Boolean) &&
      'The documents differ from the day closes by an amount that nothing here explains. Look at Review.',
    not_over:
      stampAt(nowMs, book.here.settings).businessDate <= period.to &&
      `The period runs until ${dateText(period.to)}, so these figures may change.`,
    operator_gstin: listed(
      'GSTR-1 needs each platform’s GSTIN',
      unknown.map((one) => CHANNEL_LABELS[one]),
      'It is on the platform’s monthly tax statement.',
    ),
    strange_rates: listed(
      'Not a rate of GST',
      strangeRates(supplies).map((rate) => `${rate}%`),
      'The portal refuses such rows. Look for a mistyped rate on the menu, or liquor that is not marked as alcohol.',
    ),
    below_zero:
      sumSupplies(toConsumers, rateKey).some(({ valueMinor }) => valueMinor < 0) &&
      'At one rate, credit notes to consumers are more than sales, so B2CS has a row below zero.',
    other_currencies: listed('Left out, being in another currency', otherCurrencies(month), 'Download that too.'),
    withheld: listed(
      'Left out',
      Object.entries(withheld).flatMap(([what, may]) => (may ? [] : what)),
      'Your role may not see that.',
    ),
  };
}

export function warningsOf(month: Month): MonthEndView['warnings'] {
  const list = (found: Found, outlet?: OutletMonth): MonthEndView['warnings'] => {
    const lead = outlet && month.outlets.length > 1 ? `${outlet.settings.name}: ` : '';
    return Object.entries(found).flatMap(([code, text]) =>
      text ? { code, message: lead + text, outlet_id: outlet?.id ?? null } : [],
    );
  };
  return [...list(overall(month)), ...month.outlets.flatMap((outlet) => list(atOutlet(month, outlet), outlet))];
}
