import { recordOfAct } from '../../domain/drawer/acts.ts';
import { advance } from '../../domain/drawer/advance.ts';
import { DENOMINATIONS } from '../../domain/drawer/denominations.ts';
import { type DrawerBody, expectedIn, MAIN_DRAWER, type NewCount, openShift } from '../../domain/drawer/shift.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../domain/durations.ts';
import type { Currency } from '../../domain/money/currency.ts';
import { stampAt } from '../../domain/outlet/business-date.ts';
import { appendToLedger } from '../modules/books/ledger.ts';
import { readDrawers } from '../modules/drawer/stored.ts';
import { withOutlet } from '../modules/outlets/with-outlet.ts';
import type { Scope } from '../platform/database/scope.ts';
import { newId } from '../platform/ids.ts';

const FLOAT_MINOR = 200_000;
const EXPENSES = ['Ice', 'Coriander and lemons', 'Milk', 'Gas lighter'];
/** By day, in turn. */
const DIFFERENCES_MINOR = [0, 0, 0, -2_000, 0, 0, 0, 0, 1_000, 0, 0];

function inNotes(cashMinor: number, currency: Currency): Omit<NewCount, 'known'> {
  let looseMinor = cashMinor;
  const pieces = DENOMINATIONS[currency].flatMap((valueMinor) => {
    const count = Math.floor(looseMinor / valueMinor);
    looseMinor -= count * valueMinor;
    return count > 0 ? { valueMinor, count } : [];
  });
  return { pieces, looseMinor };
}

/** Puts a shift around a day's sales, which opening it takes in. Today's stays open. */
export function workDrawer(
  scope: Scope,
  { outletId, clerk: { staffId } }: { outletId: string; clerk: { staffId: string } },
  midnightMs: number,
  nowMs: number,
  isToday: boolean,
): Promise<void> {
  return withOutlet(scope, outletId, async (outlet) => {
    const { currency } = outlet.settings;
    const [drawer, day] = [MAIN_DRAWER, Math.floor(midnightMs / DAY_MS)];
    let { drawers } = readDrawers(outlet.drawers);
    function act(afterMs: number, body: DrawerBody): string {
      const stamp = stampAt(Math.min(nowMs, midnightMs + afterMs), outlet.settings);
      const done = { id: newId(), stamp, staffId, approvedBy: null, ...body };
      const record = recordOfAct(drawers, done, { deviceId: '', currency, nowMs });
      appendToLedger(outlet, [record]);
      drawers = advance(drawers, { record, sequence: outlet.ledgerHead.sequence }).drawers;
      return done.id;
    }
    const shiftId = act(7 * HOUR_MS, { type: 'drawer.open', drawer, currency, floatMinor: FLOAT_MINOR });
    if (isToday) return;
    const expense = { amountMinor: 6_000 + (day % 5) * 4_000, reason: EXPENSES[day % EXPENSES.length] ?? '' };
    if (day % 2 === 0)
      act(16 * HOUR_MS, { type: 'drawer.move', drawer, movement: { kind: 'expense', currency, ...expense } });
    const noSale = { kind: 'no_sale', currency, amountMinor: 0, reason: 'Change for a guest' } as const;
    if (day % 5 === 1) act(19 * HOUR_MS, { type: 'drawer.move', drawer, movement: noSale });
    const shift = openShift(drawers, drawer);
    if (!shift) return;
    const differenceMinor = DIFFERENCES_MINOR[day % DIFFERENCES_MINOR.length] ?? 0;
    const known = { floatMinor: FLOAT_MINOR, tally: shift.tally, sequence: drawers.sequence, offline: false };
    const count = { ...inNotes(expectedIn(shift) + differenceMinor, currency), known };
    const countId = act(DAY_MS + 5 * MINUTE_MS, { type: 'drawer.count', drawer, shiftId, count });
    const explanation = differenceMinor === 0 ? '' : 'Wrong change in the rush';
    act(DAY_MS + 10 * MINUTE_MS, { type: 'drawer.close', drawer, shiftId, countId, explanation });
  });
}
