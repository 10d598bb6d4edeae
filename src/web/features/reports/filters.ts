import { SALES_CHANNELS, type SalesChannel } from '../../../domain/books/channels.ts';
import { CURRENCY_CODES, type Currency } from '../../../domain/money/currency.ts';
import { useSettings } from '../../platform/office.ts';
import { useSearch } from '../../platform/search.ts';
import { readDate } from '../../ui/report/dates.ts';
import { lastSevenDays, type Range } from '../../ui/report/presets.ts';

/** As the API names them. */
export interface Filters extends Range {
  outlet_ids: string | undefined;
  channel: SalesChannel | undefined;
  currency: Currency | undefined;
}

const KEPT = ['from', 'to', 'outlets', 'channel', 'currency'];

export function useFilters(): Filters {
  const [search] = useSearch();
  const usual = lastSevenDays(useSettings().business_date);
  return {
    from: readDate(search.get('from')) ?? usual.from,
    to: readDate(search.get('to')) ?? usual.to,
    outlet_ids: search.get('outlets') || undefined,
    channel: SALES_CHANNELS.find((channel) => channel === search.get('channel')),
    currency: CURRENCY_CODES.find((code) => code === search.get('currency')),
  };
}

/** Gives another page of Reports with the same filters. The overview is the empty view. */
export function usePathTo(): (view: string) => string {
  const [search] = useSearch();
  const kept = String(new URLSearchParams([...search].filter(([name]) => KEPT.includes(name))));
  return (view) => `/reports${view && `/${view}`}${kept && `?${kept}`}`;
}
