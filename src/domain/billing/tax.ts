import { scale, sumBy, WHOLE_PPM } from '../money/arithmetic.ts';
import { chargesUtgst } from '../tax/gstin.ts';
import { placeOfSupply } from '../tax/states.ts';
import { type Address, isInIndia, stateCodeOf } from './buyer-state.ts';
import type { BillingTax, IssuedInvoice } from './invoice.ts';
import type { BillingCurrency } from './plans.ts';

const GST_PPM = 180_000;
/** Licensing the use of software. */
const SOFTWARE_SAC = '997331';
const ABROAD = '96';

export interface Buyer extends Address {
  gstin: string | null;
}

/** A service is supplied where its buyer is registered, or else lives. */
function placeCodeOf(buyer: Buyer): string | undefined {
  if (buyer.gstin) return buyer.gstin.slice(0, 2);
  return isInIndia(buyer) ? stateCodeOf(buyer) : ABROAD;
}

/** The buyer gave an address and we cannot tell its state, so the tax may be of the wrong kind. */
export function isPlaceInDoubt(buyer: Buyer): boolean {
  return placeCodeOf(buyer) === undefined && buyer.street + buyer.city + buyer.state !== '';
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
  // With no address, it is supplied where its seller is.
  const place = placeCodeOf(buyer) ?? sellerGstin.slice(0, 2);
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
