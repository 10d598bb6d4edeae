import { spread, sumBy } from '../../../domain/money/arithmetic.ts';
import { opposite } from '../../../domain/stock/units.ts';
import { differenceMinorOf, differenceOf, outcomesFor } from '../../../domain/transfers/differences.ts';
import { OUTCOME_LABELS, type Outcome, stepTaken, type TransferLine } from '../../../domain/transfers/transfer.ts';
import type { Settlement } from '../../../protocol/routes/transfers.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import { comingBack } from './send.ts';
import type { Held, Move, Work } from './take-step.ts';

async function withOutcomes({ transfer, sender }: Held, given: Settlement['lines']): Promise<TransferLine[]> {
  const differing = transfer.lines.filter((line) => differenceOf(line) !== 0);
  const ids = differing.map(({ ingredientId }) => ingredientId);
  const stray = given.findIndex(({ item_id }) => !ids.includes(item_id));
  if (stray >= 0) throw badInput(`lines.${stray}.item_id`, 'That ingredient has no difference to settle');
  const found = await findIngredients(sender.scope, ids);
  return transfer.lines.map((line) => {
    const allowed = outcomesFor(differenceOf(line));
    if (allowed.length === 0) return line;
    const { outcome } = given.find(({ item_id }) => item_id === line.ingredientId) ?? {};
    if (outcome && allowed.includes(outcome)) return { ...line, outcome };
    const { name } = ingredientAmong(found, line.ingredientId);
    throw badInput('lines', `Say what became of the difference in ${name}: ${allowed.join(' or ')}`);
  });
}

function movesOf(held: Held, line: TransferLine, outcome: Outcome, onHand: number): Move[] {
  const { ingredientId } = line;
  const reason = OUTCOME_LABELS[outcome].toLowerCase();
  const missing = -differenceOf(line);
  if (outcome === 'sent_extra') return [{ ingredientId, kind: 'transfer_out', quantity: missing, reason }];
  const back = { ...comingBack(held, line, missing, opposite(differenceMinorOf(line))), reason };
  if (outcome === 'not_sent') return [back];
  // It comes back on paper and is wasted, so that the sender's food cost bears the loss.
  const { batches = [] } = back;
  const undated = missing - sumBy(batches, ({ quantity }) => quantity);
  const waste = { ingredientId, kind: 'waste', reason: line.reason } as const;
  const wasted = [
    ...batches.map((batch) => ({ ...waste, batch, quantity: -batch.quantity })),
    ...(undated > 0 ? [{ ...waste, quantity: -undated }] : []),
  ];
  // Into an empty shelf it came back at its own cost. Beside other stock it must leave at that cost, not the average.
  const costs =
    onHand > 0 && back.costMinor
      ? spread(
          back.costMinor,
          wasted.map(({ quantity }) => -quantity),
        )
      : [];
  return [back, ...wasted.map((move, at) => ({ ...move, costMinor: costs[at] ?? null }))];
}

export function settling({ lines: given, revision }: Settlement): Work {
  return async (held) => {
    if (revision !== undefined && revision !== held.transfer.steps.length) {
      throw clash('revision', 'changed', `${held.receiver.settings.name} has corrected what came. Please look again`);
    }
    const lines = await withOutcomes(held, given);
    const balances = await balancesOf(
      held.sender.scope,
      held.sender.id,
      lines.map((line) => line.ingredientId),
    );
    const movesFor = (...outcomes: Outcome[]): Move[] =>
      lines.flatMap((line) =>
        line.outcome && outcomes.includes(line.outcome)
          ? movesOf(held, line, line.outcome, balances.of(line.ingredientId).quantity)
          : [],
      );
    await held.post(movesFor('not_sent', 'sent_extra'), stepTaken(held.transfer, 'send'));
    await held.post(movesFor('lost'));
    return { lines };
  };
}
