import { scale, sumBy, WHOLE_PPM } from '../money/arithmetic.ts';
import { toPercent } from '../money/codec.ts';
import { CHANNEL_LABELS } from '../order/origin.ts';
import { rateKey, type Supply, type SupplyKind, sumSupplies, taxOn } from './document.ts';

/** A restaurant under the composition scheme pays this much of its turnover to the centre, and as much to the state. */
const COMPOSITION_HALF_PPM = 25_000;

/** In percent. The portal takes no other. */
const GST_RATES = [0.1, 0.25, 1, 1.5, 3, 5, 6, 7.5, 12, 18, 28, 40];

export interface ReturnRow {
  /** Where it goes on the form. */
  box: string;
  label: string;
  valueMinor: number;
  centralMinor: number;
  stateMinor: number;
}

export function isRegular({ regime }: Pick<Supply, 'regime'>): boolean {
  return regime === 'cgst_sgst' || regime === 'cgst_utgst';
}

export function ofKind(supplies: readonly Supply[], ...kinds: SupplyKind[]): Supply[] {
  return supplies.filter(({ kind }) => kinds.includes(kind));
}

export function withGst(supplies: readonly Supply[]): Supply[] {
  return ofKind(supplies, 'taxed').filter(isRegular);
}

/** The percentages that were charged as GST and are no rate of it. */
export function strangeRates(supplies: readonly Supply[]): number[] {
  const charged = new Set(withGst(supplies).map(({ ratePpm }) => toPercent(ratePpm)));
  return [...charged].filter((rate) => !GST_RATES.includes(rate));
}

/** Liquor's VAT is no part of GST. */
export function gstOn(supplies: readonly Supply[]): Pick<ReturnRow, 'valueMinor' | 'centralMinor' | 'stateMinor'> {
  const part = (index: number): number =>
    sumBy(ofKind(supplies, 'taxed'), ({ taxes }) => taxes[index]?.amountMinor ?? 0);
  return { valueMinor: sumBy(supplies, (supply) => supply.valueMinor), centralMinor: part(0), stateMinor: part(1) };
}

export function gstr3b(supplies: readonly Supply[]): ReturnRow[] {
  const of = (...kinds: SupplyKind[]): ReturnType<typeof gstOn> => gstOn(ofKind(supplies.filter(isRegular), ...kinds));
  return [
    { box: '3.1(a)', label: 'Outward taxable supplies', ...of('taxed') },
    { box: '3.1(c)', label: 'Nil-rated and exempt supplies', ...of('nil', 'exempt') },
    { box: '3.1(e)', label: 'Non-GST supplies (liquor)', ...of('alcohol') },
    { box: '3.1.1(ii)', label: 'Supplies on which a platform pays, under section 9(5)', ...of('platform') },
  ];
}

/** The centre's part, which the state's equals. */
export function halfCompositionTax(turnoverMinor: number): number {
  return Math.sign(turnoverMinor) * scale(Math.abs(turnoverMinor), COMPOSITION_HALF_PPM, WHOLE_PPM);
}

export function cmp08(supplies: readonly Supply[]): ReturnRow[] {
  const own = supplies.filter(({ regime }) => regime === 'composition');
  const { valueMinor } = gstOn(ofKind(own, 'composition', 'exempt'));
  const halfMinor = halfCompositionTax(valueMinor);
  return [
    {
      box: '1',
      label: 'Outward supplies, exempt ones included',
      valueMinor,
      centralMinor: halfMinor,
      stateMinor: halfMinor,
    },
    { box: '', label: 'Not in the above: supplies on which a platform pays', ...gstOn(ofKind(own, 'platform')) },
  ];
}

export interface SummaryRow {
  kind: SupplyKind;
  label: string;
  rate: number;
  valueMinor: number;
  taxMinor: number;
}

function labelOf({ kind, regime, toCompany, platform, taxes }: Supply): string {
  const taxed =
    regime === 'single' ? `Sales with ${taxes[0]?.name}` : `Sales to ${toCompany ? 'companies' : 'consumers'}`;
  return {
    taxed,
    platform: `Through ${platform ? CHANNEL_LABELS[platform] : 'a platform'}, which pays the tax`,
    composition: 'Sales under the composition scheme',
    nil: regime === 'single' ? 'Sales with no tax' : 'Nil-rated',
    exempt: 'Exempt',
    alcohol: 'Liquor, with VAT',
  }[kind];
}

/** Net of credit notes. With the round-off, these come to all that was billed. */
export function taxSummary(supplies: readonly Supply[]): SummaryRow[] {
  const labels = supplies.map(labelOf);
  const keyOf = (supply: Supply): string =>
    `${String(labels.indexOf(labelOf(supply))).padStart(4, '0')} ${rateKey(supply)}`;
  return sumSupplies(supplies, keyOf).map((supply) => ({
    kind: supply.kind,
    label: labelOf(supply),
    rate: toPercent(supply.ratePpm),
    valueMinor: supply.valueMinor,
    taxMinor: taxOn(supply),
  }));
}
