import { opposite } from '../../../domain/stock/units.ts';
import { batchesBetween } from '../../../domain/transfers/differences.ts';
import type { TransferLine } from '../../../domain/transfers/transfer.ts';
import type { Goods } from '../../../protocol/routes/transfers.ts';
import { refuseIfClosed } from '../outlets/outlets.ts';
import { balancesOf } from '../stock/balances.ts';
import { measureGoods } from './goods.ts';
import type { Held, Move, Work } from './take-step.ts';

/** Without goods, exactly what was requested. */
export function sending(given: Goods | undefined): Work {
  return async ({ transfer, sender, receiver, post }) => {
    refuseIfClosed(receiver, 'to_outlet_id');
    const goods = given
      ? await measureGoods(sender.scope, given)
      : transfer.lines.map(({ ingredientId, unit, requested = 0 }) => ({ ingredientId, unit, quantity: requested }));
    const ids = goods.map(({ ingredientId }) => ingredientId);
    const balances = await balancesOf(sender.scope, sender.id, ids);
    const posted = await post(
      goods.map(({ ingredientId, quantity }) => ({ ingredientId, kind: 'transfer_out', quantity: -quantity })),
    );

    const lines = new Map(
      transfer.lines.map((line): [string, TransferLine] => [line.ingredientId, { ...line, sent: 0 }]),
    );
    for (const [at, { ingredientId, quantity, valueMinor, batches }] of posted.entries()) {
      lines.set(ingredientId, {
        ...lines.get(ingredientId),
        ingredientId,
        unit: goods[at]?.unit ?? '',
        sent: -quantity,
        batches: batches.map((batch) => ({ ...batch, quantity: -batch.quantity })),
        // With no cost here, it must not pull the receiver's average towards nothing.
        ...(balances.of(ingredientId).rate !== null && { costMinor: opposite(valueMinor) }),
      });
    }
    return { lines: [...lines.values()], currency: sender.settings.currency };
  };
}

/** Puts the last of a line back on the sender's shelf, at the cost and with the dates that it left with. */
export function comingBack({ transfer, sender }: Held, line: TransferLine, quantity: number, costMinor: number): Move {
  const { ingredientId, sent = 0 } = line;
  const isCosted = line.costMinor !== undefined && transfer.currency === sender.settings.currency;
  const batches = batchesBetween(line, sent - quantity, sent);
  return { ingredientId, kind: 'transfer_out', quantity, batches, costMinor: isCosted ? costMinor : null };
}

export const recalling: Work = async (held) => {
  const moves = held.transfer.lines.flatMap((line) =>
    line.sent ? { ...comingBack(held, line, line.sent, line.costMinor ?? 0), reason: 'taken back' } : [],
  );
  await held.post(moves);
  return {};
};
