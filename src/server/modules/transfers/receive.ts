import { spread, sum } from '../../../domain/money/arithmetic.ts';
import { batchesBetween, shareOf } from '../../../domain/transfers/differences.ts';
import { stepTaken, TRANSFER_LIMITS, type TransferLine } from '../../../domain/transfers/transfer.ts';
import type { Arrivals } from '../../../protocol/routes/transfers.ts';
import { badInput, limitReached } from '../../platform/http/refusal.ts';
import { findIngredients, ingredientAmong, quantityOf } from '../stock/ingredients.ts';
import type { Held, Move, Work } from './take-step.ts';

/** A stated value is spread over the lines as the sender's cost is. */
function withArrivalCosts({ transfer, sender, receiver }: Held, valueMinor: number | undefined): TransferLine[] {
  const { currency } = receiver.settings;
  let costs = transfer.lines.map(({ costMinor = 0 }) => costMinor);
  if (currency !== transfer.currency && sum(costs) > 0) {
    if (valueMinor === undefined) {
      const message =
        `${sender.settings.name} costed this in ${transfer.currency}, and ${receiver.settings.name} keeps its stock ` +
        `in ${currency}. Say what all that was sent is worth in ${currency}`;
      throw badInput('value', message, 'value_required');
    }
    costs = spread(valueMinor, costs);
  } else if (valueMinor !== undefined) {
    throw badInput('value', "This arrives at the sender's cost. A value is stated only to convert a cost's currency");
  }
  return transfer.lines.map((line, at) =>
    line.costMinor === undefined ? line : { ...line, arrivalCostMinor: costs[at] ?? 0 },
  );
}

async function asArrived({ receiver }: Held, lines: TransferLine[], arrivals: Arrivals): Promise<TransferLine[]> {
  const found = await findIngredients(
    receiver.scope,
    arrivals.map(({ item_id }) => item_id),
  );
  const differing = new Map<string, Pick<TransferLine, 'received' | 'reason'>>();
  for (const [at, { item_id, quantity, unit, reason }] of arrivals.entries()) {
    const ingredient = ingredientAmong(found, item_id, `lines.${at}.item_id`);
    const { sent } = lines.find(({ ingredientId }) => ingredientId === item_id) ?? {};
    if (!sent) throw badInput(`lines.${at}.item_id`, `${ingredient.name} was not sent in this transfer`);
    const received = quantityOf(ingredient, quantity, unit, `lines.${at}.quantity`);
    if (received === sent) continue;
    if (!reason) {
      throw badInput(`lines.${at}.reason`, `Say why ${received < sent ? 'less' : 'more'} ${ingredient.name} came`);
    }
    differing.set(item_id, { received, reason });
  }
  return lines.map((line) => ({ ...line, received: line.sent ?? 0, reason: '', ...differing.get(line.ingredientId) }));
}

/** From what had been taken in of a line to what has now. */
function takingIn(line: TransferLine, before: number): Move[] {
  const { ingredientId, received = 0, arrivalCostMinor: whole } = line;
  if (received === before) return [];
  const move = { ingredientId, kind: 'transfer_in', quantity: received - before } as const;
  const costMinor =
    whole === undefined ? null : Math.abs(shareOf(line, whole, received) - shareOf(line, whole, before));
  if (received < before) return [{ ...move, costMinor, batch: batchesBetween(line, received, before).at(-1) }];
  return [{ ...move, costMinor, batches: batchesBetween(line, before, received) }];
}

export function receiving(arrivals: Arrivals, valueMinor: number | undefined): Work {
  return async (held) => {
    const lines = await asArrived(held, withArrivalCosts(held, valueMinor), arrivals);
    await held.post(lines.flatMap((line) => takingIn(line, 0)));
    return { lines, arrivalCurrency: held.receiver.settings.currency };
  };
}

export function correcting(arrivals: Arrivals): Work {
  return async (held) => {
    const { transfer } = held;
    if (transfer.steps.filter(({ step }) => step === 'correct').length >= TRANSFER_LIMITS.corrections) {
      throw limitReached('lines', TRANSFER_LIMITS.corrections, 'corrections to a transfer');
    }
    const lines = await asArrived(held, transfer.lines, arrivals);
    const moves = lines.flatMap((line, at) => takingIn(line, transfer.lines[at]?.received ?? 0));
    await held.post(
      moves.map((move) => ({ ...move, reason: 'corrected' })),
      stepTaken(transfer, 'receive'),
    );
    return { lines };
  };
}
