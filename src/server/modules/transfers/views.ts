import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { toAmount, unitSize } from '../../../domain/stock/quantity.ts';
import { differenceMinorOf, differenceOf } from '../../../domain/transfers/differences.ts';
import { referenceOf, stepTaken, type Transfer, type TransferLine } from '../../../domain/transfers/transfer.ts';
import { stepsOpenTo } from '../../../domain/transfers/transfer-state.ts';
import type { TransferSummary, TransferView } from '../../../protocol/routes/transfers.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { outletNames } from '../outlets/outlets.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';

const ITEMS_NAMED = 3;

export interface Presenter {
  summary(transfer: Transfer): TransferSummary;
  whole(transfer: Transfer): TransferView;
}

export function costOfTransfer({ lines }: Transfer): number {
  return sumBy(lines, ({ costMinor = 0 }) => costMinor);
}

function lineView(line: TransferLine, ingredient: Ingredient): TransferView['lines'][number] {
  // Its pack may have been removed since.
  const unit = unitSize(ingredient, line.unit) === null ? ingredient.unit : line.unit;
  const amount = (quantity: number): number => toAmount(ingredient, quantity, unit);
  const known = (quantity: number | undefined): number | null => (quantity === undefined ? null : amount(quantity));
  return {
    item_id: ingredient.id,
    name: ingredient.name,
    unit,
    requested: known(line.requested),
    sent: known(line.sent),
    received: known(line.received),
    difference: amount(differenceOf(line)),
    cost: line.costMinor === undefined ? null : toMajor(line.costMinor),
    difference_value: toMajor(differenceMinorOf(line)),
    reason: line.reason ?? '',
    outcome: line.outcome ?? null,
    batches: (line.batches ?? []).map(({ code, expiresOn, quantity }) => ({
      code,
      expires_on: expiresOn,
      quantity: amount(quantity),
    })),
  };
}

/** Shows these transfers as one of their outlets sees them. */
export async function presenterOf(scope: Scope, outletId: string, transfers: readonly Transfer[]): Promise<Presenter> {
  const ids = transfers.flatMap(({ lines }) => lines.map(({ ingredientId }) => ingredientId));
  const [ingredients, outlets] = await Promise.all([findIngredients(scope, ids), outletNames(scope, null)]);
  const outlet = (id: string): TransferSummary['from'] => outlets.find((one) => one.id === id) ?? { id, name: '' };

  function summary(transfer: Transfer): TransferSummary {
    const { id, status, currency, fromId, toId, steps } = transfer;
    const lines = transfer.lines.filter(({ sent }) => sent !== 0);
    return {
      id,
      reference: referenceOf(transfer),
      status,
      from: outlet(fromId),
      to: outlet(toId),
      next_steps: stepsOpenTo(outletId === fromId ? 'sender' : 'receiver', status),
      needed_on: transfer.neededOn,
      item_count: lines.length,
      first_items: lines.slice(0, ITEMS_NAMED).map((line) => ingredientAmong(ingredients, line.ingredientId).name),
      currency,
      cost: stepTaken(transfer, 'send') ? toMajor(costOfTransfer(transfer)) : null,
      difference_value: toMajor(sumBy(lines, differenceMinorOf)),
      updated_at: steps.at(-1)?.at ?? '',
    };
  }

  function whole(transfer: Transfer): TransferView {
    const { lines, steps, arrivalCurrency } = transfer;
    return {
      ...summary(transfer),
      revision: steps.length,
      arrival_currency: arrivalCurrency,
      arrival_value: arrivalCurrency && toMajor(sumBy(lines, ({ arrivalCostMinor = 0 }) => arrivalCostMinor)),
      lines: lines.map((line) => lineView(line, ingredientAmong(ingredients, line.ingredientId))),
      steps: steps.map(({ step, at, staffName, note }) => ({ step, at, by: staffName, note })),
    };
  }

  return { summary, whole };
}
