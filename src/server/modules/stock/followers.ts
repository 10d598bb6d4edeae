import type { Balance } from '../../../domain/stock/balance.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { followKeyIngredients } from '../recipes/stock-outs.ts';

export interface BalanceChange {
  ingredient: Ingredient;
  before: Balance;
  after: Balance;
}

export type BalanceFollower = (outlet: OutletTx, changes: readonly BalanceChange[], nowMs: number) => Promise<void>;

/** Told in the same transaction, once the balances are written. Every sale passes here, so most should do nothing. */
export const BALANCE_FOLLOWERS: readonly BalanceFollower[] = [followKeyIngredients];
