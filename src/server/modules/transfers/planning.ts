import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { isLow } from '../../../domain/stock/balance.ts';
import { toAmount } from '../../../domain/stock/quantity.ts';
import { ONE } from '../../../domain/stock/units.ts';
import { differenceMinorOf } from '../../../domain/transfers/differences.ts';
import type { Transfer } from '../../../domain/transfers/transfer.ts';
import type { RequestSuggestion, TransferOverview, WhatToMake } from '../../../protocol/routes/transfers.ts';
import { loadOutlets, loadSettings, outletNames } from '../outlets/outlets.ts';
import { balancesOf } from '../stock/balances.ts';
import { findIngredients } from '../stock/ingredients.ts';
import { awaitedAt, usable } from '../stock/supply.ts';
import { transfersOf } from './store.ts';
import type { TransferCall } from './take-step.ts';
import { costOfTransfer } from './views.ts';

function byCurrency(transfers: readonly Transfer[], minorOf: (one: Transfer) => number): TransferOverview['coming'] {
  return [...new Set(transfers.map(({ currency }) => currency))].map((currency) => {
    const some = transfers.filter((transfer) => transfer.currency === currency);
    return { currency, transfers: some.length, value: toMajor(sumBy(some, minorOf)) };
  });
}

export async function overviewOf({ scope, caller: { outletId } }: TransferCall): Promise<TransferOverview> {
  const [outlets, open, [latest]] = await Promise.all([
    loadOutlets(scope, null),
    transfersOf(scope, outletId, { open: true }),
    transfersOf(scope, outletId, { limit: 1 }),
  ]);
  const moving = open.filter(({ status }) => status === 'in_transit');
  const [coming, going] = [
    moving.filter((one) => one.toId === outletId),
    moving.filter((one) => one.toId !== outletId),
  ];
  const unsettled = open.filter(({ status }) => status === 'unsettled');
  return {
    outlets: outlets
      .filter(({ id, settings }) => id !== outletId && !settings.closedAt)
      .map(({ id, settings }) => ({ id, name: settings.name, central_kitchen: settings.centralKitchen ?? false })),
    has_transfers: latest !== undefined,
    coming: byCurrency(coming, costOfTransfer),
    going: byCurrency(going, costOfTransfer),
    unsettled: byCurrency(unsettled, ({ lines }) => sumBy(lines, (line) => Math.abs(differenceMinorOf(line)))),
  };
}

async function todayAt({ scope, caller, nowMs }: TransferCall): Promise<string> {
  return stampAt(nowMs, await loadSettings(scope, caller.outletId)).businessDate;
}

export async function suggestionFor(call: TransferCall, fromId: string | undefined): Promise<RequestSuggestion> {
  const { scope, caller } = call;
  const [ingredients, balances, senders, coming, today] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, caller.outletId),
    fromId === undefined ? null : balancesOf(scope, fromId),
    awaitedAt(scope, caller.outletId),
    todayAt(call),
  ]);
  const lines = [...ingredients.values()].flatMap((ingredient) => {
    const { id, name, unit, archived } = ingredient;
    const balance = balances.of(id);
    const quantity = usable(balance, today) + (coming.get(id) ?? 0);
    const short = (balance.par ?? 0) - quantity;
    if (archived || short <= 0 || !isLow({ ...balance, quantity })) return [];
    // Up to a whole gram, millilitre or piece.
    const wanted = toAmount(ingredient, short + ((ONE - (short % ONE)) % ONE));
    return { item_id: id, name, unit, quantity: wanted, kept_by_sender: (senders?.of(id).sequence ?? 1) > 0 };
  });
  return { lines };
}

export async function whatToMake(call: TransferCall): Promise<WhatToMake> {
  const { scope, caller } = call;
  const [ingredients, balances, open, outlets, today] = await Promise.all([
    findIngredients(scope),
    balancesOf(scope, caller.outletId),
    transfersOf(scope, caller.outletId, { open: true }),
    outletNames(scope, null),
    todayAt(call),
  ]);
  const asked = new Map<string, { byOutlet: Map<string, number>; dates: string[] }>();
  for (const { fromId, toId, status, neededOn, lines } of open) {
    if (status !== 'requested' || fromId !== caller.outletId) continue;
    for (const { ingredientId, requested = 0 } of lines) {
      const { byOutlet = new Map(), dates = [] } = asked.get(ingredientId) ?? {};
      byOutlet.set(toId, (byOutlet.get(toId) ?? 0) + requested);
      asked.set(ingredientId, { byOutlet, dates: neededOn ? [...dates, neededOn] : dates });
    }
  }
  const lines = [...ingredients.values()].flatMap((ingredient) => {
    const { id, name, unit } = ingredient;
    const { byOutlet, dates = [] } = asked.get(id) ?? {};
    if (!byOutlet) return [];
    const [requested, onHand] = [sumBy([...byOutlet.values()], Number), usable(balances.of(id), today)];
    return {
      item_id: id,
      name,
      unit,
      requested: toAmount(ingredient, requested),
      on_hand: toAmount(ingredient, onHand),
      to_make: toAmount(ingredient, Math.max(0, requested - onHand)),
      needed_on: dates.sort()[0] ?? null,
      outlets: outlets
        .filter((outlet) => byOutlet.has(outlet.id))
        .map((outlet) => ({ ...outlet, requested: toAmount(ingredient, byOutlet.get(outlet.id) ?? 0) })),
    };
  });
  return { lines: lines.sort((a, b) => Number(b.to_make > 0) - Number(a.to_make > 0)) };
}
