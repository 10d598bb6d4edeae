import { scale, sumBy, WHOLE_PPM } from '../money/arithmetic.ts';
import { chargesUtgst } from '../tax/gstin.ts';
import { placeOfSupply } from '../tax/states.ts';
import type { BillingTax, IssuedInvoice } from './invoice.ts';
import type { BillingCurrency } from './plans.ts';

const GST_PPM = 180_000;
/** Licensing the use of software. */
const SOFTWARE_SAC = '997331';
const ABROAD = '96';

/** In the order of their GST codes, from 01. */
const STATE_ABBREVIATIONS =
  'jk hp pb ch uk hr dl rj up br sk ar nl mn mz tr ml as wb jh od cg mp gj dd dn mh ap ka ga ld kl tn py an ts ap la';

export interface Buyer {
  gstin: string | null;
  state: string;
  country: string;
}

function letters(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^a-z]/g, '');
}

/** The last that matches, because Andhra Pradesh took a new code when it was divided. */
function stateCodeOf(state: string): string | undefined {
  return STATE_ABBREVIATIONS.split(' ')
    .map((abbreviation, index) => ({ abbreviation, code: String(index + 1).padStart(2, '0') }))
    .findLast(({ abbreviation, code }) => [abbreviation, letters(placeOfSupply(code))].includes(letters(state)))?.code;
}

/** A service is supplied where its buyer is registered, or else lives, or with no address where its seller is. */
function placeCodeOf({ gstin, state, country }: Buyer, sellerGstin: string): string {
  if (gstin) return gstin.slice(0, 2);
  const isInIndia = ['', 'in', 'ind', 'india', 'bharat'].includes(letters(country));
  return isInIndia ? (stateCodeOf(state) ?? sellerGstin.slice(0, 2)) : ABROAD;
}

/** Works the GST out of a total that includes it. Dollars, and a seller with no GSTIN, carry none. */
export function taxWithin(
  totalMinor: number,
  currency: BillingCurrency,
  sellerGstin: string | null,
  buyer: Buyer,
): Pick<IssuedInvoice, 'sac' | 'placeOfSupply' | 'taxableMinor' | 'taxes'> {
  if (currency !== 'INR' || sellerGstin === null) {
    return { sac: null, placeOfSupply: null, taxableMinor: totalMinor, taxes: [] };
  }
  const place = placeCodeOf(buyer, sellerGstin);
  const local: BillingTax['name'][] = ['CGST', chargesUtgst(sellerGstin) ? 'UTGST' : 'SGST'];
  const names: BillingTax['name'][] = sellerGstin.startsWith(place) ? local : ['IGST'];
  const ratePpm = GST_PPM / names.length;
  const taxes = names.map((name) => ({ name, ratePpm, amountMinor: scale(totalMinor, ratePpm, WHOLE_PPM + GST_PPM) }));
  return {
    sac: SOFTWARE_SAC,
    placeOfSupply: place === ABROAD ? `Outside India (${ABROAD})` : placeOfSupply(place),
    taxableMinor: totalMinor - sumBy(taxes, (tax) => tax.amountMinor),
    taxes,
  };
}
