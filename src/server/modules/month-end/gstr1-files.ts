import { toPercent } from '../../../domain/money/codec.ts';
import {
  rateKey,
  type Supply,
  type SupplyKind,
  sumSupplies,
  type TaxDocument,
  taxOn,
} from '../../../domain/month-end/document.ts';
import { gstOn, isRegular, ofKind, withGst } from '../../../domain/month-end/returns.ts';
import { CHANNEL_LABELS } from '../../../domain/order/origin.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { RESTAURANT_SAC } from '../../../domain/tax/gstin.ts';
import { stateOf } from '../../../domain/tax/states.ts';
import type { MonthEndView } from '../../../protocol/routes/month-end.ts';
import { cell, csv, type File, type Row } from './archive.ts';
import type { Month } from './month.ts';

const HEADERS = {
  b2b: 'GSTIN/UIN of Recipient,Receiver Name,Invoice Number,Invoice date,Invoice Value,Place Of Supply,Reverse Charge,Applicable % of Tax Rate,Invoice Type,E-Commerce GSTIN,Rate,Taxable Value,Cess Amount',
  b2cs: 'Type,Place Of Supply,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
  cdnr: 'GSTIN/UIN of Recipient,Receiver Name,Note Number,Note Date,Note Type,Place Of Supply,Reverse Charge,Note Supply Type,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
  exemp: 'Description,Nil Rated Supplies,Exempted(other than nil rated/non GST supply),Non-GST Supplies',
  hsn: 'HSN,Description,UQC,Total Quantity,Total Value,Rate,Taxable Value,Integrated Tax Amount,Central Tax Amount,State/UT Tax Amount,Cess Amount',
  docs: 'Nature of Document,Sr. No. From,Sr. No. To,Total Number,Cancelled',
  eco: 'Nature of Supply,GSTIN of E-Commerce Operator,E-Commerce Operator Name,Net value of supplies,Integrated tax,Central tax,State/UT tax,Cess',
};

const NONE = cell(0);

/** "05-Apr-2026" */
function toolDate(date: string): string {
  return dateText(date).replaceAll(' ', '-').padStart(11, '0');
}

/** The tool's list of states has "&" for "and", and its own spelling of Lakshadweep. */
function toolPlace(gstin: string): string {
  const { code, name } = stateOf(gstin);
  return `${code}-${name.replaceAll(' and ', ' & ').replace('Lakshadweep', 'Lakshdweep')}`;
}

function taxedByRate(supplies: readonly Supply[]): Supply[] {
  return sumSupplies(withGst(supplies), rateKey);
}

/** A row for each rate on each document. A credit note's figures are written above zero. */
function* companyRows(documents: readonly TaxDocument[], kind: TaxDocument['kind'], place: string): Generator<Row> {
  for (const { buyer, number, date, totalMinor, supplies, ...document } of documents) {
    if (document.kind !== kind || !buyer) continue;
    const head = [buyer.gstin, buyer.name, number, toolDate(date)];
    for (const { ratePpm, valueMinor } of taxedByRate(supplies)) {
      const rate = toPercent(ratePpm);
      yield kind === 'invoice'
        ? [...head, cell(totalMinor), place, 'N', null, 'Regular B2B', null, rate, cell(valueMinor), NONE]
        : [...head, 'C', place, 'N', 'Regular B2B', cell(-totalMinor), null, rate, cell(-valueMinor), NONE];
    }
  }
}

/** Value, and then integrated, central and state tax and cess. */
function taxCells(supplies: readonly Supply[]): Row {
  const { valueMinor, centralMinor, stateMinor } = gstOn(supplies);
  return [cell(valueMinor), NONE, cell(centralMinor), cell(stateMinor), NONE];
}

function hsnRows(supplies: readonly Supply[]): Row[] {
  return sumSupplies(ofKind(supplies, 'taxed', 'nil', 'exempt'), rateKey).map((sum) => [
    ...[RESTAURANT_SAC, 'Restaurant services', 'NA', 0],
    ...[cell(sum.valueMinor + taxOn(sum)), toPercent(sum.ratePpm), ...taxCells([sum])],
  ]);
}

function untaxedRow(persons: string, supplies: readonly Supply[]): Row {
  const kinds: SupplyKind[] = ['nil', 'exempt', 'alcohol'];
  return [
    `Intra-State supplies to ${persons} persons`,
    ...kinds.map((kind) => cell(gstOn(ofKind(supplies, kind)).valueMinor)),
  ];
}

const NATURES = { platform: 'Liable to pay tax u/s 9(5)', taxed: 'Liable to collect tax u/s 52(TCS)' };

function platformRows(supplies: readonly Supply[], operators: MonthEndView['operators']): Row[] {
  return (['platform', 'taxed'] as const).flatMap((kind) =>
    operators.flatMap(({ platform, gstin }): Row[] => {
      const through = ofKind(supplies, kind).filter((supply) => supply.platform === platform);
      return through.length === 0 ? [] : [[NATURES[kind], gstin, CHANNEL_LABELS[platform], ...taxCells(through)]];
    }),
  );
}

/** In the columns of the GST portal's offline tool. A meal is supplied where it is served, so nothing is inter-state. */
export function gstr1Files(month: Month, { documents, operators, gstin }: MonthEndView): File[] {
  const place = toolPlace(gstin ?? '');
  const supplies = month.supplies.filter(isRegular);
  const [companies, consumers] = [
    supplies.filter(({ toCompany }) => toCompany),
    supplies.filter(({ toCompany }) => !toCompany),
  ];
  const ofCompanies = month.outlets.flatMap((outlet) => outlet.ofCompanies);
  const file = (table: keyof typeof HEADERS, rows: Iterable<Row>, part = ''): File => [
    `gstr1/${table}${part}.csv`,
    csv(HEADERS[table].split(','), rows, 'program'),
  ];
  const natureOf = (number: string): string => (number.startsWith('C') ? 'Credit Note' : 'Invoices for outward supply');
  return [
    file('b2b', companyRows(ofCompanies, 'invoice', place)),
    file(
      'b2cs',
      taxedByRate(consumers).map((sum) => [
        'OE',
        place,
        null,
        toPercent(sum.ratePpm),
        cell(sum.valueMinor),
        NONE,
        null,
      ]),
    ),
    file('cdnr', companyRows(ofCompanies, 'credit_note', place)),
    file('exemp', [untaxedRow('registered', companies), untaxedRow('unregistered', consumers)]),
    file('hsn', hsnRows(companies), '-b2b'),
    file('hsn', hsnRows(consumers), '-b2c'),
    file(
      'docs',
      documents.map(({ first, last, count, missing }) => [natureOf(first), first, last, count, missing]),
    ),
    file('eco', platformRows(supplies, operators)),
  ];
}
