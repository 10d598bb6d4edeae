import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { numberAt, sizeOf } from '../../../domain/month-end/numbers.ts';
import { cmp08, gstr3b, type ReturnRow, taxSummary } from '../../../domain/month-end/returns.ts';
import type { MonthEndView, ReconcilingStep } from '../../../protocol/routes/month-end.ts';
import type { Net } from './days.ts';
import type { Month } from './month.ts';
import { otherCurrencies, platformsOf, warningsOf } from './warnings.ts';

function figures({ totalMinor, taxMinor }: Net): { total: number; tax: number } {
  return { total: toMajor(totalMinor), tax: toMajor(taxMinor) };
}

function returnView(rows: readonly ReturnRow[]): MonthEndView['gstr3b'] {
  return rows.map(({ box, label, valueMinor, centralMinor, stateMinor }) => ({
    ...{ box, label, value: toMajor(valueMinor) },
    ...{ central_tax: toMajor(centralMinor), state_tax: toMajor(stateMinor) },
  }));
}

function cutOff({ outlets }: Month, end: 'opening' | 'closing'): MonthEndView['reconciliation']['opening_cut_off'] {
  return outlets.flatMap((outlet) =>
    outlet[end].map((bill) => ({
      ...{ number: bill.number, outlet_id: outlet.id, order_id: bill.orderId },
      ...{ date: bill.date, time: bill.localTime, business_date: bill.businessDate, ...figures(bill) },
    })),
  );
}

export function monthView(month: Month): MonthEndView {
  const { period, book, currency, outlets, supplies, files, steps, settings } = month;
  return {
    ...period,
    gstin: book.gstin,
    currency,
    other_gstins: [...new Set(outlets.flatMap(({ otherGstins }) => [...otherGstins.keys()]))],
    other_currencies: otherCurrencies(month),
    outlets: outlets.map((outlet) => ({ id: outlet.id, name: outlet.settings.name })),
    warnings: warningsOf(month),
    summary: taxSummary(supplies).map(({ valueMinor, taxMinor, ...row }) => ({
      ...row,
      value: toMajor(valueMinor),
      tax: toMajor(taxMinor),
    })),
    round_off: toMajor(sumBy(outlets, ({ filed }) => filed.roundOffMinor)),
    total: toMajor(steps.documents.totalMinor),
    gstr3b: files.regular ? returnView(gstr3b(supplies)) : null,
    cmp08: files.composition ? returnView(cmp08(supplies)) : null,
    documents: outlets
      .flatMap(({ ranges }) => ranges)
      .map((range) => ({
        ...{ first: numberAt(range, range.first), last: numberAt(range, range.last) },
        ...{ count: sizeOf(range), missing: sumBy(range.gaps, sizeOf) },
      })),
    reconciliation: {
      steps: Object.entries(steps).map(([step, net]) => ({ step: step as ReconcilingStep, ...figures(net) })),
      opening_cut_off: cutOff(month, 'opening'),
      closing_cut_off: cutOff(month, 'closing'),
    },
    operators: platformsOf(month).map((platform) => ({ platform, gstin: settings.operator.get(platform) ?? null })),
    ledgers: month.ledgers.map(({ key, name, usualName, group, debitMinor, creditMinor }) => ({
      ...{ key, name, usual_name: usualName, group },
      ...{ debit: toMajor(debitMinor), credit: toMajor(creditMinor) },
    })),
  };
}
