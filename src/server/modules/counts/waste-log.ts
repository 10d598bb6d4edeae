import { LOGGED_REASONS, type LoggedReason, WASTE_LIMITS } from '../../../domain/counts/waste.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { Movement } from '../../../domain/stock/movement.ts';
import { formatQuantity, toAmount } from '../../../domain/stock/quantity.ts';
import { opposite } from '../../../domain/stock/units.ts';
import type { WasteSummary, WasteView } from '../../../protocol/routes/waste.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { type DateRange, rangeOf } from '../books/day-totals.ts';
import { findIngredients, ingredientAmong } from '../stock/ingredients.ts';
import { movementsOfKind } from '../stock/movements.ts';
import { namesOfStaff } from './store.ts';
import type { Waste, WasteEntry } from './waste.ts';

/** Waste from an order or a transfer has movements and no entry. */
export interface Logged {
  id: string;
  reason: LoggedReason;
  entry: WasteEntry | undefined;
  movements: Movement[];
}

const lostMinor = (movements: readonly Movement[]): number => opposite(sumBy(movements, (one) => one.valueMinor));

export function asLogged({ entry, movements }: Waste): Logged {
  return { id: entry.id, reason: entry.reason, entry, movements };
}

/** It is read from the ledger, so that it agrees with the usage report whoever wrote the food off. */
export async function wasteBetween(scope: Scope, outletId: string, range: DateRange): Promise<Logged[]> {
  const { from, to } = rangeOf(range);
  if (addDays(to, -WASTE_LIMITS.logDays) >= from)
    throw badInput('from', `At most ${WASTE_LIMITS.logDays} days at a time`);
  const movements = await movementsOfKind(scope, outletId, 'waste', from, to);
  const ownIds = new Set(movements.flatMap(({ source }) => (source.kind === 'waste' ? source.id : [])));
  const rows = await inBatches([...ownIds], (ids) => scope.select('waste_entries').selectAll().where('id', 'in', ids));
  const entries = new Map(rows.map((row) => [row.id, row]));
  const groups = new Map<string, Logged>();
  for (const movement of movements) {
    const { source, at, reason, quantity } = movement;
    const entry = entries.get(source.id);
    const key = entry?.id ?? JSON.stringify([source.id, at, reason, quantity > 0]);
    const group = groups.get(key) ?? {
      id: entry?.id ?? `${movement.ingredientId}.${movement.sequence}`,
      reason:
        entry?.reason ?? (source.kind === 'order' ? 'voided' : source.kind === 'transfer' ? 'in_transit' : 'other'),
      entry,
      movements: [],
    };
    group.movements.push(movement);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function summaryOf(log: readonly Logged[]): WasteSummary {
  const lostIn = (some: readonly Logged[]): number => toMajor(sumBy(some, ({ movements }) => lostMinor(movements)));
  const byReason = LOGGED_REASONS.map((reason) => {
    const some = log.filter((one) => one.reason === reason);
    const standing = some.filter(({ movements }) => movements.every(({ quantity }) => quantity <= 0));
    return { reason, entries: standing.length, value: lostIn(some) };
  });
  return {
    value: lostIn(log),
    by_reason: byReason.filter(({ entries, value }) => entries > 0 || value !== 0).sort((a, b) => b.value - a.value),
  };
}

export async function wasteViews(scope: Scope, log: readonly Logged[]): Promise<WasteView[]> {
  const ids = log.flatMap(({ movements }) => movements.map(({ ingredientId }) => ingredientId));
  const [ingredients, nameOf] = await Promise.all([findIngredients(scope, ids), namesOfStaff(scope)]);
  return log.map(({ id, reason, entry, movements: all }) => {
    const movements = entry ? all.filter(({ quantity }) => quantity <= 0) : all;
    const [{ source, at, businessDate, staffId, reason: said }] = movements as [Movement];
    const lines = movements.map(({ ingredientId, quantity }) => {
      const ingredient = ingredientAmong(ingredients, ingredientId);
      const lost = opposite(quantity);
      const { name, unit } = ingredient;
      return {
        item_id: ingredientId,
        name,
        unit,
        quantity: toAmount(ingredient, lost),
        text: formatQuantity(ingredient, lost),
      };
    });
    // An order's reason reads "Guest left (1 × Seekh Kebab)".
    const [, why = said, dish] = /^(.*?) ?\((\d+ × .*)\)$/s.exec(said) ?? [];
    return {
      id,
      name: entry?.name ?? dish ?? lines.map(({ name }) => name).join(', '),
      reason,
      note: entry?.note ?? why,
      value: toMajor(lostMinor(movements)),
      lines: lines.sort((a, b) => a.name.localeCompare(b.name)),
      order_id: source.kind === 'order' ? source.id : null,
      at,
      business_date: businessDate,
      staff_name: staffId === null ? null : nameOf(staffId),
      can_undo: entry?.undone_at === null,
      undone_at: entry?.undone_at ?? null,
      undone_by: entry?.undone_by ? nameOf(entry.undone_by) : null,
    };
  });
}
