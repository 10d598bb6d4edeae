import { type ReactElement, useRef, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { REASON_LABELS, WASTE_REASONS, type WasteReason } from '../../../domain/counts/waste.ts';
import type { Batch } from '../../../domain/stock/batches.ts';
import { formatQuantity, shownUnit } from '../../../domain/stock/quantity.ts';
import { listMenuItems, type MenuItemView } from '../../../protocol/routes/menu.ts';
import { addWaste, type WasteView } from '../../../protocol/routes/waste.ts';
import { type Reader, readBody, useForm } from '../../platform/form.ts';
import { useChange, useList } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { quantityDraft, readQuantity, type StockItem, usePlaces } from '../../platform/stock.ts';
import { Chip } from '../../ui/chip.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FieldError } from '../../ui/field.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { SelectField } from '../../ui/select-field.tsx';
import { IngredientPicker } from '../../ui/stock/ingredient-picker.tsx';
import { type QuantityDraft, QuantityField } from '../../ui/stock/quantity-field.tsx';
import { TextField } from '../../ui/text-field.tsx';

interface Dish {
  id: string;
  name: string;
  category: string;
  archived: false;
  ids: { menu_item_id: string; portion_id: string };
}

interface Draft {
  item_id: StockItem | Dish | null;
  quantity: QuantityDraft;
  batch: Batch | null;
  place_id: string;
  reason: WasteReason | null;
  note: string;
}

export interface WasteStart {
  item?: StockItem | undefined;
  batch?: Batch;
}

interface WasteDialogProps extends WasteStart {
  ingredients: readonly StockItem[];
  onSaved: (waste: WasteView) => void;
  onClose: () => void;
}

function dishesOf(menu: readonly MenuItemView[]): Dish[] {
  return menu.flatMap(({ id, name, portions }) =>
    portions.map((portion) => ({
      id: `${id} ${portion.id}`,
      name: portion.name ? `${name} (${portion.name})` : name,
      category: 'Dish',
      archived: false,
      ids: { menu_item_id: id, portion_id: portion.id },
    })),
  );
}

function chosen(what: Draft['item_id'], batch: Batch | null = null): Omit<Draft, 'reason' | 'note'> {
  if (!what || 'ids' in what)
    return { item_id: what, batch, place_id: '', quantity: { amount: what ? '1' : '', unit: '' } };
  const quantity = batch ? quantityDraft(what, batch.quantity, what.unit) : { amount: '', unit: shownUnit(what) };
  return { item_id: what, batch, place_id: what.homePlaceId, quantity };
}

function whatWasLost(read: Reader, { item_id: what, quantity, batch, place_id }: Draft): { quantity: number } {
  if (!what) read.refuse('item_id', 'Choose an ingredient or a dish');
  if (!what || 'ids' in what) return { ...what?.ids, quantity: read.whole('quantity', quantity.amount) };
  const ofBatch = batch && { batch: { code: batch.code, expires_on: batch.expiresOn } };
  const named = { item_id: what.id, unit: quantity.unit, place_id, ...ofBatch };
  return { ...named, quantity: readQuantity(read, 'quantity', what, quantity) };
}

export function WasteDialog({ ingredients, item, batch, onSaved, onClose }: WasteDialogProps): ReactElement {
  const dishes = dishesOf(useList(listMenuItems).data ?? []);
  const places = usePlaces().data ?? [];
  const amountBox = useRef<HTMLInputElement>(null);
  // One key while this is open, so that trying again after a lost answer writes nothing off twice.
  const [headers] = useState(() => ({ 'Idempotency-Key': uuid() }));
  const save = useChange(
    (draft: Draft) => {
      const body = readBody(addWaste.body, (read) => {
        const lost = whatWasLost(read, draft);
        if (!draft.reason) read.refuse('reason', 'Choose a reason');
        return { ...lost, reason: draft.reason ?? 'other', note: draft.note };
      });
      return api.call(addWaste, { body, headers });
    },
    { onSuccess: onSaved },
  );
  const form = useForm<Draft>(
    { ...chosen(item ?? null, batch), reason: batch ? 'expired' : null, note: '' },
    save.error,
  );
  const { item_id: what, quantity, reason } = form.values;
  const ingredient = what && !('ids' in what) ? what : null;
  const holders = places.filter(({ id }) => id === ingredient?.homePlaceId || ingredient?.places[id]);
  const amount = { ref: amountBox, error: form.error('quantity') };

  function choose(next: StockItem | Dish): void {
    form.set(chosen(next));
    if (!('ids' in next)) setTimeout(() => amountBox.current?.focus());
  }

  return (
    <Dialog
      title="Record waste"
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save waste" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <IngredientPicker
          label="Ingredient or dish"
          ingredients={[...ingredients, ...dishes]}
          value={what?.id ?? null}
          onChange={choose}
          error={form.error('item_id')}
        />
        {ingredient && ingredient.batches.length > 0 && (
          <SelectField
            label="Batch"
            value={ingredient.batches.findIndex(
              (one) => one.code === form.values.batch?.code && one.expiresOn === form.values.batch.expiresOn,
            )}
            error={form.error('batch')}
            onChange={({ target }) => form.set(chosen(ingredient, ingredient.batches[Number(target.value)]))}
          >
            <option value={-1}>Whichever expires first</option>
            {ingredient.batches.map(({ code, expiresOn, quantity: held }, index) => (
              <option key={code + expiresOn} value={index}>
                {formatQuantity(ingredient, held)}, use by {formatDate(expiresOn)} {code}
              </option>
            ))}
          </SelectField>
        )}
        {what && !ingredient ? (
          <TextField
            label="How many"
            inputMode="numeric"
            value={quantity.amount}
            onChange={({ target }) => form.set({ quantity: { amount: target.value, unit: '' } })}
            {...amount}
          />
        ) : (
          <QuantityField
            label="How much"
            ingredient={ingredient}
            value={quantity}
            onChange={(next) => form.set({ quantity: next })}
            {...amount}
          />
        )}
        {holders.length > 1 && (
          <SelectField
            label="From"
            options={holders.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.text('place_id')}
          />
        )}
        <fieldset className="grid min-w-0 gap-1.5">
          <legend className="mb-1.5 text-sm font-medium">Why</legend>
          <div className="flex flex-wrap gap-2">
            {WASTE_REASONS.map((one) => (
              <Chip key={one} selected={one === reason} onClick={() => form.set({ reason: one })}>
                {REASON_LABELS[one]}
              </Chip>
            ))}
          </div>
          {form.error('reason') && <FieldError>{form.error('reason')}</FieldError>}
        </fieldset>
        <TextField
          label={reason === 'other' ? 'What happened' : 'Note (optional)'}
          autoComplete="off"
          {...form.text('note')}
        />
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
