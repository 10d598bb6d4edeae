import { type Currency, isCurrency } from '../../domain/money/currency.ts';
import type { listPublicSettings, updateSetting } from '../../protocol/routes/public-settings.ts';
import { ApiError, lightEndpoint, publicApi } from './api.ts';
import { api } from './session.ts';

const LIST = lightEndpoint<typeof listPublicSettings>({
  method: 'GET',
  path: '/api/v1/restaurants/:id/settings/public',
  access: 'public',
});

const UPDATE = lightEndpoint<typeof updateSetting>({
  method: 'PUT',
  path: '/api/v1/restaurants/:id/settings/:key',
  access: 'settings.manage',
});

/** The server's reason or its status, or else the fallback. */
function explain(error: unknown, fallback: string): never {
  const isTelling = error instanceof ApiError && error.status !== 0 && (error.isExplained || error.status >= 300);
  throw new Error(isTelling ? error.message : fallback);
}

export async function fetchCurrency(restaurantId: string, outletId: string | undefined): Promise<Currency> {
  try {
    const { items } = await publicApi.page(LIST, { params: { id: restaurantId }, query: { outlet_id: outletId } });
    const code = items.find(({ setting_key }) => setting_key === 'currency_code')?.setting_value;
    if (!isCurrency(code)) throw new Error('The settings name no currency');
    return code;
  } catch (error) {
    return explain(error, 'Failed to fetch settings');
  }
}

export async function saveCurrency(restaurantId: string, currency: Currency): Promise<void> {
  await api
    .call(UPDATE, { params: { id: restaurantId, key: 'currency_code' }, body: { setting_value: currency } })
    .catch((error) => explain(error, 'Failed to update setting'));
}
