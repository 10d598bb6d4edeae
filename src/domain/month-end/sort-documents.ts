import { type Supply, sumSupplies, type TaxDocument } from './document.ts';
import { addNumber, type Run } from './numbers.ts';
import { isWithin, type Period } from './period.ts';
import type { Billed } from './vouchers.ts';

/** One outlet's documents, sorted as they are read. A consumer's invoice is added up and not kept, unless it is at a cut-off. */
export interface Sorted {
  /** For the return: by calendar date, and under the GSTIN that was asked for. */
  filed: Billed & { taxMinor: number; roundOffMinor: number };
  runs: Map<string, Run[]>;
  ofCompanies: TaxDocument[];
  misnumbered: TaxDocument[];
  lateNotes: TaxDocument[];
  /** In the return and not in the period's day closes. */
  opening: TaxDocument[];
  /** In the day closes and not in the return. */
  closing: TaxDocument[];
  otherGstins: Map<string | null, Pick<TaxDocument, 'totalMinor' | 'taxMinor'>>;
  /** For the journal: by business date. */
  consumers: Map<string, Billed>;
  apart: TaxDocument[];
}

export function nothingSorted(): Sorted {
  return {
    filed: { supplies: [], totalMinor: 0, taxMinor: 0, roundOffMinor: 0 },
    ...{ runs: new Map(), otherGstins: new Map(), consumers: new Map() },
    ...{ ofCompanies: [], misnumbered: [], lateNotes: [], opening: [], closing: [], apart: [] },
  };
}

const SUPPLIES_BEFORE_SUMMING = 200;

function addBilled(sum: Billed, { supplies, totalMinor }: TaxDocument): void {
  sum.totalMinor += totalMinor;
  sum.supplies.push(...supplies);
  if (sum.supplies.length > SUPPLIES_BEFORE_SUMMING) sum.supplies = sumSupplies(sum.supplies);
}

function file(sorted: Sorted, document: TaxDocument): void {
  addBilled(sorted.filed, document);
  sorted.filed.taxMinor += document.taxMinor;
  sorted.filed.roundOffMinor += document.roundOffMinor;
  if (document.buyer) sorted.ofCompanies.push(document);
  if (document.isLate) sorted.lateNotes.push(document);
  if (document.misnumbered) sorted.misnumbered.push(document);
  else addNumber(sorted.runs, document.number);
}

function journalise({ consumers, apart }: Sorted, document: TaxDocument): void {
  if (document.buyer || document.kind === 'credit_note') apart.push(document);
  else {
    const sum = consumers.get(document.businessDate) ?? { supplies: [] as Supply[], totalMinor: 0 };
    addBilled(sum, document);
    consumers.set(document.businessDate, sum);
  }
}

export function sortDocument(sorted: Sorted, document: TaxDocument, period: Period, gstin: string | null): void {
  const [isDated, isInCloses] = [isWithin(document.date, period), isWithin(document.businessDate, period)];
  if (isInCloses) journalise(sorted, document);
  if (document.gstin === gstin) {
    if (isDated) file(sorted, document);
    if (isDated !== isInCloses) sorted[isDated ? 'opening' : 'closing'].push(document);
  } else if (isDated || isInCloses) {
    const other = sorted.otherGstins.get(document.gstin) ?? { totalMinor: 0, taxMinor: 0 };
    if (isInCloses) {
      other.totalMinor += document.totalMinor;
      other.taxMinor += document.taxMinor;
    }
    sorted.otherGstins.set(document.gstin, other);
  }
}
