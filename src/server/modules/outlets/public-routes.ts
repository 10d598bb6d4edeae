import { CURRENCIES, CURRENCY_CODES, type Currency, DEFAULT_CURRENCY } from '../../../domain/money/currency.ts';
import { VISITORS_RESTAURANT } from '../../../domain/outlet/public-restaurant.ts';
import {
  listPublicSettings,
  type PublicSetting,
  SETTING_KEYS,
  type SettingKey,
  updateSetting,
} from '../../../protocol/routes/public-settings.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { loadSettings, outletNames, saveSettings } from './outlets.ts';
import { withOutlet } from './with-outlet.ts';

function settingOf(currency: Currency, key: SettingKey): PublicSetting {
  const { symbol, name } = CURRENCIES[currency];
  const values = { currency_code: currency, currency_symbol: symbol, currency_name: name };
  return { setting_key: key, setting_value: values[key] };
}

/** Each key names the one currency in its own way, so the three can never disagree. */
function currencyNamed(key: SettingKey, value: string): Currency {
  const values = CURRENCY_CODES.map((code) => settingOf(code, key).setting_value);
  const currency = CURRENCY_CODES[values.indexOf(value)];
  if (!currency) throw badInput('setting_value', `Must be one of ${values.join(', ')}`);
  return currency;
}

async function currencyOf(scope: Scope, outletId: string | undefined): Promise<Currency> {
  const [outlet] = await outletNames(scope, outletId ? [outletId] : null);
  if (!outlet) throw notFound('That restaurant');
  return (await loadSettings(scope, outlet.id)).currency;
}

export const publicSettingsRoutes: Route[] = [
  bareRoute(listPublicSettings, async ({ services, params: { id }, query }) => {
    const currency =
      id === VISITORS_RESTAURANT.id
        ? DEFAULT_CURRENCY
        : await services.database.read(id, (scope) => currencyOf(scope, query.outlet_id));
    const { items, nextCursor } = sliceOf(SETTING_KEYS, query);
    return { items: items.map((key) => settingOf(currency, key)), nextCursor };
  }),

  route(updateSetting, async ({ scope, caller, params, body }) => {
    if (params.id !== scope.tenantId) throw notFound('That restaurant');
    const key = SETTING_KEYS.find((known) => known === params.key);
    if (!key) throw notFound('That setting', 'key');
    const currency = currencyNamed(key, body.setting_value);
    await withOutlet(scope, caller.outletId, (outlet) => saveSettings(outlet, { ...outlet.settings, currency }));
    return settingOf(currency, key);
  }),
];
