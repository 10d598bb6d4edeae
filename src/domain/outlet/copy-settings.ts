import type { Currency } from '../money/currency.ts';
import { type Country, newOutletSettings, type OutletSettings } from './outlet.ts';

/** What says who and where an outlet is. The rest says how it works, and may be copied. */
const OWN = [
  'name',
  'legalName',
  'address',
  'phone',
  'country',
  'currency',
  'timeZone',
  'gstin',
  'gstScheme',
  'fssai',
  'upiId',
  'schedules',
  'centralKitchen',
  'closedAt',
  'setupComplete',
] as const satisfies (keyof OutletSettings)[];

const COUNTRY_OF: Record<Currency, Country> = { INR: 'IN', USD: 'US', GBP: 'GB', CAD: 'CA', EUR: 'EU' };

export function withSettingsOf(own: OutletSettings, source: OutletSettings): OutletSettings {
  return { ...source, ...Object.fromEntries(OWN.map((key) => [key, own[key]])) };
}

/** An address, a food licence and a happy hour belong to one premises. Taxes and charges belong to one currency. */
export function startingSettings(name: string, source: OutletSettings, currency = source.currency): OutletSettings {
  const { schedules: _hours, centralKitchen: _mark, closedAt: _closed, ...shared } = source;
  if (currency === source.currency) return { ...shared, name, address: '', phone: '', fssai: null };
  const { timeZone, dayStartsAt, receiptPaper, kitchenDisplay, kitchenLateMinutes, setupComplete } = source;
  return {
    ...newOutletSettings(name),
    ...{ timeZone, dayStartsAt, receiptPaper, kitchenDisplay, kitchenLateMinutes, setupComplete },
    currency,
    country: COUNTRY_OF[currency],
  };
}
