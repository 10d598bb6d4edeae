import { type CostOfSales, costOfSums } from '../../../domain/counts/usage.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { movementSums } from '../stock/sums.ts';

/** For a profit and loss: food sold, eaten by staff, wasted and missing between two business dates, both included. */
export async function costOfSales(scope: Scope, outletId: string, from: string, to: string): Promise<CostOfSales> {
  return costOfSums(await movementSums(scope, outletId, from, to));
}
