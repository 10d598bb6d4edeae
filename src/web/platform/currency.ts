import { useSyncExternalStore } from 'react';
import { CURRENCIES, type Currency, DEFAULT_CURRENCY, isCurrency } from '../../domain/money/currency.ts';
import { VISITORS_RESTAURANT } from '../../domain/outlet/public-restaurant.ts';
import { chosenOutletId } from './outlet.ts';
import { fetchCurrency, saveCurrency } from './public-settings.ts';
import { type Restaurant, resolveRestaurant } from './restaurant.ts';
import { currentSession, watchSession } from './session.ts';
import { tabStorage } from './session-storage.ts';

export interface CurrencyContext {
  currency: Currency;
  restaurant: Restaurant;
  /** Whether a change is made to the restaurant itself, and not only to what this browser shows. */
  changesRestaurant: boolean;
  failure: { title: string; detail: string } | null;
}

const AT_FIRST: CurrencyContext = {
  currency: DEFAULT_CURRENCY,
  restaurant: VISITORS_RESTAURANT,
  changesRestaurant: false,
  failure: null,
};

const listeners = new Set<() => void>();
let context = AT_FIRST;
let isStarted = false;
/** An answer counts only if nothing was asked or chosen after it. */
let turn = 0;

function publish(change: Partial<CurrencyContext>): void {
  context = { ...context, ...change };
  for (const listener of listeners) listener();
}

function storedCurrency(): Currency | null {
  try {
    const code = tabStorage().getItem('selectedCurrency');
    return isCurrency(code) ? code : null;
  } catch {
    return null;
  }
}

export function rememberCurrency(currency: Currency): void {
  try {
    const storage = tabStorage();
    storage.setItem('selectedCurrency', currency);
    storage.setItem('currencySymbol', CURRENCIES[currency].symbol);
    storage.setItem('currencyName', CURRENCIES[currency].name);
  } catch {
    // It then lasts as long as the page.
  }
  publish({ currency });
}

async function load(): Promise<void> {
  const mine = ++turn;
  const user = currentSession()?.user;
  const { restaurant, failure } = resolveRestaurant(user);
  const stored = storedCurrency();
  const isOwn = user?.restaurantId === restaurant.id;
  publish({
    restaurant,
    currency: stored ?? DEFAULT_CURRENCY,
    changesRestaurant: isOwn && user.permissions.includes('settings.manage'),
    failure: failure ? { title: failure, detail: 'This browser is not letting the site store anything.' } : null,
  });
  try {
    const loaded = await fetchCurrency(restaurant.id, isOwn ? chosenOutletId(user) : undefined);
    // A visitor's choice outranks the restaurant that they were given.
    if (mine === turn) rememberCurrency(isOwn ? loaded : (stored ?? loaded));
  } catch (error) {
    const detail = (error as Error).message;
    if (mine === turn) publish({ failure: { title: 'Failed to load currency settings', detail } });
  }
}

/** The choice applies here at once, whatever the server makes of it. */
export async function changeCurrency(currency: Currency): Promise<void> {
  const mine = ++turn;
  const { restaurant, changesRestaurant } = context;
  rememberCurrency(currency);
  publish({ failure: null });
  if (!changesRestaurant) return;
  await saveCurrency(restaurant.id, currency).catch(({ message }: Error) => {
    if (mine === turn) publish({ failure: { title: message, detail: 'The change applies in this browser only.' } });
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (!isStarted) {
    isStarted = true;
    watchSession(load);
    void load();
  }
  return () => listeners.delete(listener);
}

/** A page drawn on the server starts in rupees, and changes once it is in a browser. */
export function useCurrency(): CurrencyContext {
  return useSyncExternalStore(
    subscribe,
    () => context,
    () => AT_FIRST,
  );
}
