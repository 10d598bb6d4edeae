import type { Measured, Pack } from '../../../domain/stock/ingredient.ts';
import { MAIN_PLACE } from '../../../domain/stock/movement.ts';
import { toAmount, toQuantity, unitSize, unitsOf } from '../../../domain/stock/quantity.ts';
import { dimensionOf, SMALL_UNITS, type Unit } from '../../../domain/stock/units.ts';
import { createStockItem, type StockItemView, updateStockItem } from '../../../protocol/routes/stock.ts';
import { readBody } from '../../platform/form.ts';
import { newRow, type Row } from '../../platform/rows.ts';
import { api } from '../../platform/session.ts';
import { quantityDraft, readQuantity, type StockItem } from '../../platform/stock.ts';
import type { QuantityDraft } from '../../ui/stock/quantity-field.tsx';

export type PackRow = Row<{ name: string; size: QuantityDraft }>;

export interface Draft extends Record<'on_hand' | 'par' | 'reorder_at', QuantityDraft> {
  name: string;
  category: string;
  unit: Unit;
  packs: PackRow[];
  shown_in: string;
  shelf_life_days: string;
  place_id: string;
  unit_cost: string;
}

/** In the first of these units in which it is a short figure, so that saving it unedited changes nothing. */
function neatDraft(item: Measured, quantity: number | null, units: readonly string[]): QuantityDraft {
  if (quantity === null) return { amount: '', unit: units[0] ?? item.unit };
  const unit = units.find((each) => {
    const amount = toAmount(item, quantity, each);
    return amount >= 1 && toQuantity(item, amount.toFixed(2), each).quantity === quantity;
  });
  return quantityDraft(item, quantity, unit ?? SMALL_UNITS[dimensionOf(item.unit)]);
}

export function draftOf(item: StockItem | null): Draft {
  const measured: Measured = item ?? { name: '', unit: 'kg', packs: [] };
  const plain = unitsOf({ ...measured, packs: [] });
  const units = [...(item?.shownIn ? [item.shownIn] : []), ...plain];
  return {
    name: measured.name,
    category: item?.category ?? '',
    unit: measured.unit,
    packs: measured.packs.map(({ name, quantity }) => newRow({ name, size: neatDraft(measured, quantity, plain) })),
    shown_in: item?.shownIn ?? '',
    shelf_life_days: String(item?.shelfLifeDays ?? ''),
    place_id: item?.homePlaceId ?? MAIN_PLACE,
    par: neatDraft(measured, item?.par ?? null, units),
    reorder_at: neatDraft(measured, item?.reorderAt ?? null, units),
    on_hand: neatDraft(measured, null, units),
    unit_cost: '',
  };
}

/** A unit that a change of the ingredient's own, or of a pack's name, has taken away gives way to the ingredient's. */
export function inKnownUnit(measured: Measured, draft: QuantityDraft): QuantityDraft {
  return unitSize(measured, draft.unit) === null ? { ...draft, unit: measured.unit } : draft;
}

/** The ingredient as far as it has been typed, with those of its first packs that are complete. */
export function measuredBy({ name, unit, packs: rows }: Draft, packCount = rows.length): Measured {
  const packs: Pack[] = [];
  const measured = { name: name.trim() || 'this ingredient', unit, packs };
  for (const row of rows.slice(0, packCount)) {
    const size = inKnownUnit(measured, row.size);
    const { quantity } = toQuantity(measured, size.amount, size.unit);
    if (quantity && row.name.trim()) packs.push({ name: row.name.trim(), quantity });
  }
  return measured;
}

export function saveIngredient(item: StockItem | null, draft: Draft, key: string): Promise<StockItemView> {
  const measured = measuredBy(draft);
  const body = readBody(createStockItem.body, (read) => {
    const typed = (field: 'on_hand' | 'par' | 'reorder_at'): { quantity: number; unit: string } | null => {
      const value = inKnownUnit(measured, draft[field]);
      return value.amount.trim() ? { quantity: readQuantity(read, field, measured, value), unit: value.unit } : null;
    };
    const [onHand, par, reorderAt] = [typed('on_hand'), typed('par'), typed('reorder_at')];
    const { name, category, unit, place_id, shelf_life_days: days, unit_cost } = draft;
    return {
      name,
      category,
      unit,
      place_id,
      packs: draft.packs.map((row, index) => {
        const earlier = measuredBy(draft, index);
        const size = inKnownUnit(earlier, row.size);
        return {
          name: row.name,
          quantity: readQuantity(read, `packs.${index}.quantity`, earlier, size),
          unit: size.unit,
        };
      }),
      shown_in: measured.packs.find((pack) => pack.name === draft.shown_in)?.name ?? null,
      shelf_life_days: days.trim() ? read.whole('shelf_life_days', days) : null,
      par: par?.quantity ?? null,
      par_unit: par?.unit,
      reorder_at: reorderAt?.quantity ?? null,
      reorder_unit: reorderAt?.unit,
      ...(!item && {
        on_hand: onHand?.quantity,
        opening_unit: inKnownUnit(measured, draft.on_hand).unit,
        unit_cost: unit_cost.trim() ? read.amount('unit_cost', unit_cost) : undefined,
      }),
    };
  });
  return item
    ? api.call(updateStockItem, { params: { id: item.id }, body })
    : api.call(createStockItem, { body, headers: { 'Idempotency-Key': key } });
}
