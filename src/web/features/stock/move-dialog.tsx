import { type ReactElement, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import type { Place } from '../../../domain/stock/movement.ts';
import { formatQuantity, shownUnit } from '../../../domain/stock/quantity.ts';
import { moveStock } from '../../../protocol/routes/stock.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { newRow, type Row, withChange, without } from '../../platform/rows.ts';
import { api } from '../../platform/session.ts';
import { readQuantity, type StockItem, useIngredients } from '../../platform/stock.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { PlaceField } from './place-field.tsx';

type Line = Row<{ item: StockItem | null; quantity: QuantityDraft }>;

interface Draft {
  from_place_id: string;
  to_place_id: string;
  lines: Line[];
}

function lineOf(item: StockItem | null): Line {
  return newRow({ item, quantity: { amount: '', unit: item ? shownUnit(item) : '' } });
}

/** From where most of it is to where it is used, which is the move that a storekeeper makes every day. */
function likelyMove(places: readonly Place[], item: StockItem | null): Draft {
  const ids = places.map(({ id }) => id).sort((a, b) => (item?.places[b] ?? 0) - (item?.places[a] ?? 0));
  const [from = '', next = ''] = ids;
  const to = item && item.homePlaceId !== from ? item.homePlaceId : next;
  return { from_place_id: from, to_place_id: to, lines: [lineOf(item)] };
}

interface MoveDialogProps {
  /** Those that are not archived. */
  places: readonly Place[];
  item?: StockItem;
  onClose: () => void;
}

export function MoveDialog({ places, item, onClose }: MoveDialogProps): ReactElement {
  const items = useIngredients().data ?? [];
  // One key while this is open, so that trying again after a lost answer moves nothing twice.
  const [headers] = useState(() => ({ 'Idempotency-Key': uuid() }));
  const save = useChange(
    (draft: Draft) => {
      const body = readBody(moveStock.body, (read) => ({
        ...draft,
        lines: draft.lines.map((line, index) => ({
          item_id: line.item?.id ?? '',
          quantity: line.item ? readQuantity(read, `lines.${index}.quantity`, line.item, line.quantity) : 1,
          unit: line.quantity.unit || undefined,
        })),
      }));
      return api.call(moveStock, { body, headers });
    },
    {
      onSuccess: (_, { to_place_id }) => {
        toast.success(`Moved to ${places.find(({ id }) => id === to_place_id)?.name}`);
        onClose();
      },
    },
  );
  const form = useForm(() => likelyMove(places, item ?? null), save.error);
  const { lines, from_place_id: from } = form.values;
  const there = (each: StockItem): string => formatQuantity(each, each.places[from] ?? 0);
  return (
    <Dialog
      title="Move stock"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Move" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-2 gap-3">
          <PlaceField label="From" {...form.text('from_place_id')} />
          <PlaceField label="To" {...form.text('to_place_id')} />
        </div>
        <RowList
          rows={lines}
          noun="line"
          boxed
          max={STOCK_LIMITS.linesInMove}
          rowClassName="grid-cols-1 sm:grid-cols-2"
          onAdd={() => form.set({ lines: [...lines, lineOf(null)] })}
          onRemove={(line) => form.set({ lines: without(lines, line) })}
        >
          {(line, index) => (
            <>
              <IngredientPicker
                label="Ingredient"
                ingredients={items}
                detail={there}
                value={line.item?.id ?? null}
                error={form.error(`lines.${index}.item_id`)}
                onChange={(chosen) =>
                  form.set({ lines: withChange(lines, line, { ...lineOf(chosen), key: line.key }) })
                }
              />
              <QuantityField
                label="Quantity"
                ingredient={line.item}
                hint={line.item && `${there(line.item)} there`}
                value={line.quantity}
                error={form.error(`lines.${index}.quantity`)}
                onChange={(quantity) => form.set({ lines: withChange(lines, line, { quantity }) })}
              />
            </>
          )}
        </RowList>
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
