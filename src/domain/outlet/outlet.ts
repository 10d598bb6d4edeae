import type { Pricing } from '../bill/calculate-bill.ts';
import type { QuickNote } from '../menu/quick-notes.ts';
import type { Schedule } from '../menu/schedule.ts';
import type { Currency } from '../money/currency.ts';
import type { TaxRegime } from '../tax/components.ts';
import { chargesUtgst } from '../tax/gstin.ts';

export const COUNTRY_CODES = ['IN', 'US', 'GB', 'CA', 'EU'] as const;
export type Country = (typeof COUNTRY_CODES)[number];

export const GST_SCHEMES = ['regular', 'composition'] as const;
export const PAPER_SIZES = ['58mm', '80mm', 'a4'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];

export interface OutletSettings {
  name: string;
  legalName: string;
  address: string;
  phone: string;
  country: Country;
  currency: Currency;
  timeZone: string;
  dayStartsAt: string;
  taxName: string;
  defaultTaxPpm: number;
  /** Null takes the default rate. */
  alcoholTaxPpm: number | null;
  pricesIncludeTax: boolean;
  serviceChargePpm: number;
  serviceChargeAutomatic: boolean;
  roundingMinor: number;
  /** Only what is paid in cash is rounded, as in Canada. */
  roundsCashOnly?: boolean;
  /** Once on each takeaway and delivery order, beside what each item's own packing costs. */
  packingChargeMinor?: number;
  deliveryChargeMinor?: number;
  gstin: string | null;
  gstScheme: (typeof GST_SCHEMES)[number];
  /** Whether delivery platforms charge and pay the tax on their orders. Left out, it follows the country. */
  platformsPayTax?: boolean;
  fssai: string | null;
  upiId: string | null;
  receiptPaper: PaperSize;
  receiptFooter: string;
  /** Off for a kitchen that works from paper: tills then stop warning that no screen has a ticket. */
  kitchenDisplay: boolean;
  /** A ticket is late after this long, and ageing after half of it. */
  kitchenLateMinutes: number;
  /** Here and not in the menu: hours differ by outlet, and a sale reads the settings anyway. */
  schedules?: Schedule[];
  /** Left out until somebody edits them, so that they follow the country. */
  quickNotes?: QuickNote[];
  /** It cooks and stores for the other outlets, which send it their requests. */
  centralKitchen?: boolean;
  /** Set while it is closed. Its books stay readable, and it takes no new orders. */
  closedAt?: string;
  setupComplete: boolean;
}

/** Until its owner names it. */
export const UNNAMED_RESTAURANT = 'My Restaurant';

export function newOutletSettings(name: string): OutletSettings {
  return {
    name,
    legalName: '',
    address: '',
    phone: '',
    country: 'IN',
    currency: 'INR',
    timeZone: 'Asia/Kolkata',
    dayStartsAt: '04:00',
    taxName: 'Tax',
    defaultTaxPpm: 0,
    alcoholTaxPpm: null,
    pricesIncludeTax: false,
    serviceChargePpm: 0,
    serviceChargeAutomatic: false,
    roundingMinor: 0,
    gstin: null,
    gstScheme: 'regular',
    fssai: null,
    upiId: null,
    receiptPaper: '80mm',
    receiptFooter: '',
    kitchenDisplay: true,
    kitchenLateMinutes: 15,
    setupComplete: false,
  };
}

type TaxSettings = Pick<
  OutletSettings,
  'gstin' | 'gstScheme' | 'taxName' | 'pricesIncludeTax' | 'roundingMinor' | 'roundsCashOnly'
>;

function taxRegime(settings: TaxSettings): TaxRegime {
  if (settings.gstScheme === 'composition') return 'composition';
  if (settings.gstin === null) return 'single';
  return chargesUtgst(settings.gstin) ? 'cgst_utgst' : 'cgst_sgst';
}

export function pricingOf(settings: TaxSettings): Pricing {
  const { gstin, taxName, pricesIncludeTax, roundingMinor } = settings;
  const cashOnly = settings.roundsCashOnly && roundingMinor > 0 && { roundsCashOnly: true as const };
  return { regime: taxRegime(settings), gstin, taxName, pricesIncludeTax, roundingMinor, ...cashOnly };
}
