import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import type { Country } from '../../../domain/outlet/outlet.ts';

const EU = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');
const NEARBY: Record<Country, string[]> = { IN: ['IN'], GB: ['GB'], US: ['US', 'CA'], CA: ['US', 'CA'], EU };

/**
 * The number in E.164, or null unless it is a mobile in the outlet's own country. Those who pump messages for a share
 * of the fee use premium and far-off numbers.
 */
export function textableNumber(typed: string, country: Country): string | null {
  const number = parsePhoneNumberFromString(typed, country === 'EU' ? undefined : country);
  return number?.isValid() && NEARBY[country].includes(number.country ?? '') ? number.number : null;
}
