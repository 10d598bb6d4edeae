import type { Stamp } from '../outlet/business-date.ts';
import type { MovementKind } from '../stock/movement.ts';
import type { Gap } from './needs.ts';

/** What one line took when it was fired in one round. Units that are in none of the counts have gone back. */
export interface Taking extends Pick<Stamp, 'at' | 'businessDate'> {
  orderId: string;
  lineId: string;
  roundId: string;
  perUnit: [ingredientId: string, quantity: number][];
  gaps?: Gap[];
  sold: number;
  /** Units eaten by staff. */
  staff: number;
  /** Units stopped by cancelling the order, and how many of those are waste. What became of them may be said later. */
  cancelled?: { units: number; wasted: number };
}

/** So many units of a taking leave stock, or with a minus come back. */
export interface Flow {
  taking: Taking;
  kind: Extract<MovementKind, 'sale' | 'sale_reversed' | 'staff_meal' | 'waste'>;
  units: number;
  /** It puts right what the firing took, which a count made since then has seen for itself. */
  backdated?: true;
}

/** Its own round's first. A move renames rounds, so next come its own order's, and then the latest. */
function nearestFirst(takings: readonly Taking[], orderId: string, roundId?: string): Taking[] {
  const rank = (taking: Taking): number => Number(taking.roundId === roundId) * 2 + Number(taking.orderId === orderId);
  return takings.toSorted((one, other) => rank(other) - rank(one) || Date.parse(other.at) - Date.parse(one.at));
}

// These change the takings that they are given.

export function stop(
  takings: readonly Taking[],
  event: { orderId: string; roundId: string; units: number; cooked: boolean; byCancelling: boolean },
): Flow[] {
  let left = event.units;
  return nearestFirst(takings, event.orderId, event.roundId).flatMap((taking): Flow[] => {
    const sold = Math.min(left, taking.sold);
    const staff = Math.min(left - sold, taking.staff);
    const units = sold + staff;
    if (units === 0) return [];
    const wasted = event.cooked ? units : 0;
    left -= units;
    taking.sold -= sold;
    taking.staff -= staff;
    if (event.byCancelling) {
      const { cancelled = { units: 0, wasted: 0 } } = taking;
      taking.cancelled = { units: cancelled.units + units, wasted: cancelled.wasted + wasted };
    }
    const when = !event.cooked && { backdated: true as const };
    return [
      { taking, kind: 'sale_reversed', units: -sold, ...when },
      { taking, kind: 'staff_meal', units: -staff, ...when },
      { taking, kind: 'waste', units: wasted },
    ];
  });
}

export function feedStaff(takings: readonly Taking[], event: { orderId: string; units: number }): Flow[] {
  let left = event.units;
  return nearestFirst(takings, event.orderId).flatMap((taking): Flow[] => {
    const units = Math.min(left, taking.sold);
    left -= units;
    taking.sold -= units;
    taking.staff += units;
    return [
      { taking, kind: 'sale_reversed', units: -units },
      { taking, kind: 'staff_meal', units },
    ];
  });
}

/** Food that is resold goes back, since the sale that it is rung up as takes it again. */
export function settleCancelled(taking: Taking, isWasted: boolean): Flow[] {
  if (!taking.cancelled) return [];
  const { units, wasted } = taking.cancelled;
  taking.cancelled = { units, wasted: isWasted ? units : 0 };
  return [{ taking, kind: 'waste', units: taking.cancelled.wasted - wasted, backdated: true }];
}
