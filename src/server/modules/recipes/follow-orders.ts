import type { Command } from '../../../domain/order/command.ts';
import { rootOf } from '../../../domain/order/order.ts';
import { withPortion } from '../../../domain/order/tickets.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { takenFor } from '../../../domain/recipes/batches.ts';
import { type KitchenEvent, kitchenEvents } from '../../../domain/recipes/kitchen-events.ts';
import { lineNeeds } from '../../../domain/recipes/needs.ts';
import type { RecipeBook } from '../../../domain/recipes/recipe.ts';
import { feedStaff, stop, type Taking } from '../../../domain/recipes/takings.ts';
import type { OrderFollower } from '../../workflows/order-follower.ts';
import { kitchenOf } from './book.ts';
import { openTally, type Tally } from './tally.ts';

function enter(
  tally: Tally,
  book: RecipeBook,
  event: KitchenEvent,
  { stamp, staffId }: Pick<Command, 'stamp' | 'staffId'>,
): void {
  const { orderId, line, units } = event;
  const lineId = rootOf(line);
  const cause = { orderId, stamp, staffId, reason: 'Staff meal' };
  if (event.type === 'staff_meal') {
    tally.add(feedStaff(tally.takingsOf(lineId), event), cause);
  } else if (event.type === 'stopped') {
    const reason = `${event.reason || 'Voided'} (${units} × ${withPortion(line.name, line.portionName)})`;
    tally.add(stop(tally.takingsOf(lineId), event), { ...cause, reason });
  } else {
    const { needs, gaps } = lineNeeds(book, line);
    const taking: Taking = {
      ...{ orderId, lineId, roundId: event.roundId, at: stamp.at, businessDate: stamp.businessDate },
      ...{ perUnit: [...takenFor(book.batches, needs)], ...(gaps.length > 0 && { gaps }) },
      ...(event.forStaff ? { sold: 0, staff: units } : { sold: units, staff: 0 }),
    };
    tally.open(taking);
    tally.add([{ taking, kind: event.forStaff ? 'staff_meal' : 'sale', units }], cause);
  }
}

/**
 * Takes stock as dishes are fired. A command is applied once however often it arrives, and this is written in its
 * transaction, so a restored server has either both or neither.
 */
export const takeStock: OrderFollower = (outlet, nowMs) => {
  if (outlet.recipesVersion === null) return {};
  const events: { event: KitchenEvent; command: Command }[] = [];
  return {
    note(command, before, after) {
      for (const event of kitchenEvents(command, before, after, !outlet.settings.kitchenDisplay))
        events.push({ event, command });
    },
    async end() {
      if (events.length === 0) return;
      const earlier = events.flatMap(({ event }) => (event.type === 'fired' ? [] : rootOf(event.line)));
      const [book, tally] = await Promise.all([kitchenOf(outlet), openTally(outlet, earlier)]);
      if (!book) return;
      for (const { event, command } of events) {
        // A till's clock may run ahead. Food dated after a count that already lacks it would be taken twice.
        const stamp = Date.parse(command.stamp.at) > nowMs ? stampAt(nowMs, outlet.settings) : command.stamp;
        enter(tally, book, event, { stamp, staffId: command.staffId });
      }
      await tally.save(nowMs);
    },
  };
};
